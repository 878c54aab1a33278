"""Dealing the choices between fights: rewards, shops, rests, events and the way on (BG-71, BG-79, BG-80)."""

from msgspec.structs import asdict, replace

from game.begloomed.rules.cards import ALL, DescentBox, ItemCard, PerkCard, Terms, WeaponCard
from game.begloomed.rules.descent_state import WALK_AWAY, Descent, Dilemma, Gain, Option
from game.begloomed.rules.room import Room, Weapon
from game.begloomed.rules.traits import together
from game.engine.rng import Stream

OFFERED = 3
MOST_MODS = 2
REST_HEALS = 50  # Percent.
PRICES = {"perk": 45, "weapon": 35, "upgrade": 40, "item": 15, "repair": 20}
REPAIR_HEALS = 8
_ON_OR_OFF = ("push", "splash", "pierce", "curve", "twice", "stun")


class Dealer:
    """Draws cards that the party lacks and can use. No card is drawn twice."""

    def __init__(self, cards: DescentBox, descent: Descent, party: Room, chance: Stream) -> None:
        self._cards, self._descent, self._party, self._chance = cards, descent, party, chance
        gear = party.gear
        owned = {card.key for card in (*gear.perks, *(mod for weapon in gear.weapons for mod in weapon.mods))}
        self._perks = [card for card in chance.shuffled(cards.perks) if card.key not in owned]
        self._weapons = [card for card in chance.shuffled(cards.weapons) if not gear.weapon(card.key)]

    def perks(self) -> Dilemma:
        """One of the three follows a build that the party has begun, if it has begun one."""
        gear = self._party.gear
        builds = {card.build for card in (*gear.perks, *(mod for one in gear.weapons for mod in one.mods))} - {""}
        gains = [self._perk(builds=builds) or self._perk(), *(self._perk() for _ in range(OFFERED - 1))]
        return Dilemma("perk", (*(Option(gain) for gain in self._chance.shuffled(gains) if gain), WALK_AWAY))

    def weapons(self) -> Dilemma:
        return Dilemma("weapon", (*(Option(self._weapon()) for _ in range(OFFERED)), WALK_AWAY))

    def rest(self) -> Dilemma:
        most = max(map(self._party.max_health, self._party.heroes))
        upgrades = (Gain(upgrades=1, onto=weapon.card) for weapon in self._party.gear.weapons)
        return Dilemma("rest", tuple(map(Option, (Gain(health=most * REST_HEALS // 100), *upgrades))))

    def shop(self) -> Dilemma:
        stock = [
            ("perk", self._perk("perk")),
            ("perk", self._perk("mod") or self._perk()),
            ("weapon", self._weapon()),
            ("upgrade", Gain(upgrades=1, onto=self._any_weapon())),
            (
                "item",
                Gain(item=self._item(self._chance.pick([one for one in self._cards.loot if one.use != "at once"]).key)),
            ),
            ("repair", Gain(health=REPAIR_HEALS)),
        ]
        markup = 100 + self._descent.twists.prices
        priced = (replace(gain, bits=-(PRICES[kind] * markup // 100)) for kind, gain in stock if gain)
        return Dilemma("shop", (*map(Option, priced), WALK_AWAY))

    def event(self) -> Dilemma:
        fresh = [card for card in self._cards.events if card.key not in self._descent.events_met]
        card, options = self._chance.pick(fresh or self._cards.events), []
        for place, answer in enumerate(card.answers):
            gain, otherwise = self._gain(answer.terms), self._gain(answer.otherwise)
            if gain is not None and otherwise is not None:
                options.append(Option(gain, place, answer.odds, otherwise))
        return Dilemma("event", (*options, WALK_AWAY), card.key)

    def firewall(self) -> Dilemma:
        _, *middle, core = (sector.key for sector in self._cards.sectors)
        ahead = self._chance.shuffled(key for key in middle if key not in self._descent.sectors)[:2]
        is_last = len(self._descent.sectors) == len(self._cards.depths) - 1
        return Dilemma("firewall", tuple(Option(Gain(sector=key)) for key in ([core] if is_last else ahead)))

    def _gain(self, terms: Terms) -> Gain | None:
        """None if the party has nothing that the terms could act on."""
        gear = self._party.gear
        drawn = self._weapon() if terms.draw == "weapon" else self._perk(terms.draw) if terms.draw else Gain()
        perks = [card for card in gear.perks if card.kind == "perk"]
        curse = next((card for card in self._perks if card.key == terms.curse), None)
        lacking = (terms.lose == "perk" and not perks) or (terms.lose == "weapon" and len(gear.weapons) < 2)
        if drawn is None or lacking or (terms.curse and not curse):
            return None
        onto = drawn.onto or (self._any_weapon() if terms.upgrades else None)
        spare = [weapon.card for weapon in gear.weapons if weapon.card != onto]
        return replace(
            drawn,
            **{name: value for name, value in asdict(terms).items() if isinstance(value, int) and name != "upgrades"},
            upgrades=drawn.upgrades + terms.upgrades,
            onto=onto,
            curse=curse,
            item=self._item(terms.item) if terms.item else None,
            lost_perk=self._chance.pick(perks) if terms.lose == "perk" else None,
            lost_weapon=self._chance.pick(spare) if terms.lose == "weapon" else None,
        )

    def _perk(self, kind: str = "", builds: set[str] | None = None) -> Gain | None:
        party, weapons = self._party, self._party.gear.weapons
        abilities = (hero.card.ability.traits for hero in party.heroes if hero.card.ability)
        has = together(party.gear.traits, *(weapon.card.traits for weapon in weapons), *abilities)
        for card in self._perks:
            wanted = card.kind == kind if kind else card.kind != "curse"
            fitting = [weapon.card for weapon in weapons if _fits(card, weapon)]
            usable = (not card.needs or getattr(has, card.needs)) and (card.kind != "mod" or fitting)
            if wanted and usable and (builds is None or card.build in builds):
                self._perks.remove(card)
                return Gain(perk=card, onto=self._chance.pick(fitting) if card.kind == "mod" else None)
        return None

    def _weapon(self) -> Gain:
        """A weapon that is found later comes upgraded, so that it is worth a place."""
        return Gain(weapon=self._weapons.pop(), upgrades=len(self._descent.sectors) // 2)

    def _any_weapon(self) -> WeaponCard:
        return self._chance.pick(self._party.gear.weapons).card

    def _item(self, key: str) -> ItemCard:
        card = next(card for card in self._cards.loot if card.key == key)
        return replace(card, copy=1000 + sum(map(len, self._descent.route)))


def _fits(mod: PerkCard, weapon: Weapon) -> bool:
    traits, card = mod.traits, weapon.card
    doubled = any(getattr(traits, name) and getattr(card.traits, name) for name in _ON_OR_OFF)
    useless = (traits.reach and card.traits.fixed_range) or (card.targets == ALL and (traits.twice or traits.targets))
    return len(weapon.mods) < MOST_MODS and not (doubled or useless or (traits.push and card.traits.pull))
