"""How a view of Who is Who? is laid on the card table."""
