"""How a view of Begloomed is laid on the table."""
