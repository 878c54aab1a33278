"""Players that see one seat's view. docs/balance.md describes them."""
