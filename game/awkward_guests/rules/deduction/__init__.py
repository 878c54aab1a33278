"""What follows from a set of cards: exactly, or as a person would work it out."""
