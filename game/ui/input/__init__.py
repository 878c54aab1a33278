"""From clicks, keys and controller buttons to commands."""
