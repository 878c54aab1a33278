"""How a view of Awkward Guests is laid on the card table."""
