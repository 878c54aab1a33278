"""The plain way to keep a hand. Quick hands uses it for people too."""

from game.who_is_who.rules.cards import SKILLS, Card, Cards


def true_claim(hand: Cards) -> Cards:
    return tuple(card for card in hand if card in SKILLS)


def spare_card(hand: Cards, blanks_kept: int = 0) -> Card:
    """The card to discard: a Blank first, then a duplicate, then any skill."""
    skills = true_claim(hand)
    if hand.count("blank") > blanks_kept or not skills:
        return "blank"
    return max(skills, key=skills.count)


def useless_first(hand: Cards) -> list[Card]:
    """A hand's distinct cards: Wanted, then a Blank, then the rest."""
    return sorted(dict.fromkeys(hand), key=lambda card: (card != "wanted", card != "blank"))
