"""Stand-ins for people, who play through the real loop. The tests, the benchmark and the screenshots share them."""
