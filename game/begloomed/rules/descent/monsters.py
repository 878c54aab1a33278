"""Which Glooms a sector sends, and how strong they are by then (BG-72, BG-75, BG-81)."""

from typing import NamedTuple

from msgspec.structs import replace

from game.begloomed.rules.cards import DescentBox, EnemyCard, Sector, Twist
from game.begloomed.rules.descent_state import SiteKind
from game.begloomed.rules.traits import together
from game.engine.rng import Stream

ELITE_HEALTH = 170  # Percent.
_MOST_ALIKE = 2


class Muster(NamedTuple):
    cards: DescentBox
    sector: Sector
    depth: int  # From 0.
    heroes: int
    twists: Twist

    @property
    def is_core(self) -> bool:
        return self.depth == len(self.cards.depths) - 1

    def for_site(self, kind: SiteKind, chance: Stream, is_first: bool = False) -> tuple[EnemyCard, ...]:
        """The boss or the elite comes first."""
        count = self.cards.depths[self.depth].monsters + self.twists.monsters * (not is_first)
        if kind == "boss":
            return self._grown(self.sector.boss), *self._draw(1 + (self.depth > 0), chance)
        if kind not in ("fight", "key", "elite"):
            return ()
        first, *rest = self._draw(count - (is_first and self.depth == 0), chance)
        guarded = kind == "key" and not is_first and (self.twists.key_elites or self.is_core)
        return self._elite(first, chance) if kind == "elite" or guarded else first, *rest

    def wave(self, chance: Stream) -> tuple[EnemyCard, ...]:
        return self._draw(self.cards.depths[self.depth].monsters - 1, chance)

    def _draw(self, count: int, chance: Stream) -> tuple[EnemyCard, ...]:
        """Each hero after the first brings three quarters as many again.

        One that marks the floor is always among them, so that no fight can be won from one square.
        """
        count += count * 3 * (self.heroes - 1) // 4
        pile = [card for card in self.sector.monsters for _ in range(min(_MOST_ALIKE, card.copies) * self.heroes)]
        pile = chance.shuffled(pile)
        markers = [card for card in pile if card.traits.marks]
        if count > 2 and markers and markers[0] not in pile[:count]:
            pile[count - 1] = markers[0]
        return tuple(map(self._grown, pile[:count]))

    def _grown(self, card: EnemyCard) -> EnemyCard:
        depth, twists = self.cards.depths[self.depth], self.twists
        if card.boss:
            health = card.health * (depth.boss_health + twists.boss_health) * (1 + 3 * self.heroes) // 400
        else:
            health = card.health * depth.health // 100 + twists.health
        more = depth.damage + depth.party_damage * (self.heroes > 1) + twists.late_damage * (self.depth >= 2)
        return replace(
            card,
            health=health,
            damage=card.damage + more // card.attacks,
            brood=card.brood and self._grown(card.brood),
            second=card.second and self._grown(card.second),
        )

    def _elite(self, card: EnemyCard, chance: Stream) -> EnemyCard:
        elite = chance.pick([one for one in self.cards.elites if not (one.traits.swift and card.traits.rooted)])
        return replace(
            card,
            name=f"{elite.name} {card.name}",
            text=f"{card.text} {elite.text}",
            health=card.health * ELITE_HEALTH // 100,
            traits=together(card.traits, elite.traits),
            elite=True,
        )
