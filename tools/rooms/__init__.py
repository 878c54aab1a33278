"""Tiled rooms that are made to order, for the tests and the benchmark."""
