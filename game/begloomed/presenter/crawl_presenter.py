"""A seat's prompt in Begloomed."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from game.begloomed.bots.chores import wanted_item
from game.begloomed.bots.hints import Hint, hint
from game.begloomed.presenter import fighting, questions, readout, walks, words
from game.begloomed.presenter.advice import actions_left, advice, price
from game.begloomed.presenter.aim import Aim
from game.begloomed.presenter.doors import describe, next_door
from game.begloomed.presenter.draft import Draft
from game.begloomed.presenter.forecast_cache import ForecastCache
from game.begloomed.presenter.pacing import CrawlPacing
from game.begloomed.presenter.questions import Question
from game.begloomed.rules import forecast, legal
from game.begloomed.rules.abilities import why_not_use
from game.begloomed.rules.actions import (
    MEND,
    Enter,
    HandOver,
    Heal,
    Interrupt,
    Lay,
    Leave,
    Move,
    Retire,
    Step,
    UseAbility,
)
from game.begloomed.rules.cards import ItemCard, WeaponCard
from game.begloomed.rules.events import Cleared, Defeated, FirewallOpened
from game.begloomed.rules.grid import Square
from game.begloomed.rules.state import Phase, Table
from game.engine.contract import Event
from game.engine.errors import IllegalAction
from game.referee.presenter import Effect, Offer, Presenter, Section, offer, playing
from game.referee.prompt import Card, Grid, LogLine

NOTHING_TO_UNDO = "Nothing to undo: what has been seen stays seen."
_NOT_WORTH_IT = "Nothing here looks worth its alarms. You may still walk to it."
_NOT_IN_TIME = "Nothing more can be had before the alarm. You may still walk to it, and fight."
_ANNOUNCEMENTS: dict[type[Event], str] = {Cleared: "room-cleared", Defeated: "party-fell", FirewallOpened: "firewall"}


class CrawlPresenter(Presenter[Table, Draft]):
    pacing = CrawlPacing

    @staticmethod
    def stand_ins(table: Table) -> Sequence[str]:
        return [hero.card.name for hero in table.run.room.heroes]

    def current_draft(self, before: Draft | None) -> Draft:
        table, ours = self.view.table, self.mover is not None
        if before and before.aim.forecasts.run is table.run and ours == (not before.aim.forecasts.waiting):
            return before
        return Draft(Aim(ForecastCache(table, ours)))

    @property
    def forecasts(self) -> ForecastCache:
        return self.draft.aim.forecasts

    @cached_property
    def demanded(self) -> Question | None:
        """The question that the rules want answered before play goes on."""
        return None if self.mover is None else questions.demanded(self.view.table, self.view.events, self.names)

    @property
    def question(self) -> Question | None:
        return self.draft.question or self.demanded

    @property
    def has_nothing_left(self) -> bool:
        """Whether ending the turn is all that the hero can usefully do, and nobody would fall by it."""
        forecasts, room = self.forecasts, self.forecasts.room
        if self.mover is None or not forecasts.fighting or self.question or not room.hero.spent:
            return False
        cards = any(not one.choice.why_not for one in (*self._pack(), *self._ability()))
        fatal = any(forecasts.round_end().fatal_to(seat) for seat, _ in room.standing)
        return not (forecasts.steps or forecasts.can_hurt or cards or fatal)

    def instruction(self) -> tuple[str, str]:
        aim = self.draft.aim
        if self.forecasts.run.phase is Phase.OVER:
            return "The run is over", "The table shows how it went."
        if question := self.question:
            return question.title, question.text
        if self.draft.hint:
            return "Hint", f"{self.draft.hint.advice} {self.draft.hint.reason}"
        if aim.preview and aim.enemy and aim.shows_shot:
            heading, text = readout.shot(aim.preview, aim.enemy)
        else:
            _, heading, text = advice(aim, can_point=not self.on_phone)
        if self.on_phone and self.mover is not None and self.forecasts.fighting:  # A screen has its own gauges.
            text = f"{text.rstrip()}\nActions: {actions_left(aim.forecasts.room).lower()}. {price(aim, 'now')}"
        return heading, text

    def log_of(self, events: Sequence[Event]) -> list[LogLine]:
        table = self.view.table
        return words.log(events, self.names, None if table.run.room.plan is None else table.plan)

    def cards(self) -> Iterator[Card]:
        return readout.cards(self.draft.aim, self.names, self.mover is not None and not self.question)

    def grids(self) -> Iterator[Grid]:
        if self.forecasts.run.on_mat and not self.question:
            yield readout.room_grid(self.draft.aim, self.names, self._may_move)

    def sections(self) -> Sequence[Section]:
        return readout.SECTIONS

    @property
    def turn(self) -> int | None:
        return self.forecasts.room.turn if self.forecasts.fighting else None

    def announcement(self, event: Event) -> str | None:
        return _ANNOUNCEMENTS.get(type(event))

    def take_result(self, result: Hint) -> None:
        self.draft.take_hint(result)

    def offers(self) -> Iterator[Offer]:
        draft, forecasts, run = self.draft, self.forecasts, self.forecasts.run
        if run.phase is Phase.OVER or (self.company.people and not self.given.speaks_for):
            return
        if self.on_phone and self.mover is None:
            return
        if question := self.question:
            yield from question.answers
        if self.on_phone and self.question:  # A screen lays a question over all else, and a phone shows it alone.
            yield from [offer("back", draft.question.way_out, draft.consider)] if draft.question else ()
            return
        if draft.question:
            yield offer("back", draft.question.way_out, draft.consider, main=len(draft.question.answers) == 1)
        elif draft.aim.tool or draft.aim.weapon:
            yield offer("back", "Put the card back", partial(draft.choose_weapon, None))
        if run.phase is Phase.MAP:
            yield from self._doors()
        elif run.phase is Phase.LAYING:
            yield offer("scatter", "Deal them", self._playing(Lay(None)), forecasts.waiting, main=True)
        elif forecasts.fighting:
            yield from fighting.shots(draft)
            yield from fighting.round_ends(draft, self.names)
        elif run.phase is Phase.ROOM:
            yield from self._looting()
        yield from fighting.weapons(draft)
        yield from self._pack()
        yield from self._ability()
        yield from self._hand_overs()
        yield offer("undo", "Undo", Effect(undo=True), None if self.given.can_undo else NOTHING_TO_UNDO)
        needs_none = run.phase not in (Phase.ROOM, Phase.MAP) or run.room.asking
        yield offer("hint", "Hint", self._hint, "No hint is needed." if needs_none else forecasts.waiting)
        yield offer("retire", "End this run", partial(draft.ask, questions.retire(run, self._playing(Retire()))))

    def cell_offer(self, id: str) -> Offer | None:
        square = readout.square_named(id, self.forecasts.room) if self._may_move else None
        return square and offer(id, "Go there", partial(self._go_to, square))

    @property
    def _may_move(self) -> bool:
        return self.mover is not None and self.forecasts.run.phase in (Phase.ROOM, Phase.LAYING)

    def _playing(self, move: Move) -> Effect:
        return playing(self.forecasts.room.turn, move)

    def _doors(self) -> Iterator[Offer]:
        forecasts, chosen = self.forecasts, next_door(self.draft.aim)
        yield offer("go-in", "Go in", self._playing(Enter(chosen)), forecasts.waiting, main=True)
        for room in range(len(forecasts.run.level.cards)):
            name = f"{describe(forecasts, room)[0]} {room + 1}"
            look = partial(self.draft.consider, room=room)
            yield offer(f"door/{room}", f"Look at {name}", look, selected=room == self.draft.aim.room)
            yield offer(f"enter/{room}", f"Enter {name}", self._playing(Enter(room)), forecasts.why_not(Enter(room)))

    def _looting(self) -> Iterator[Offer]:
        forecasts, room = self.forecasts, self.forecasts.room
        item, take_all = wanted_item(room), Effect(errand=walks.take_all(self.view.table))
        if not room.alarms:
            yield offer("loot", "Take all", take_all, forecasts.waiting, main=True)
        elif item:
            yield offer("loot", "Fetch", partial(self._go_to, item.at), forecasts.waiting, main=True)
        else:
            yield offer("loot", "Fetch", take_all, _NOT_IN_TIME if room.descent else _NOT_WORTH_IT)
        yield offer("leave", "Leave room", self._leave, forecasts.why_not(Leave()), main=bool(room.alarms) and not item)

    def _leave(self) -> Effect | None:
        effect = self._playing(Leave())
        if weapons := [item.card.name for item in self.forecasts.room.items if isinstance(item.card, WeaponCard)]:
            self.draft.ask(questions.leave_behind(weapons, effect))
            return None
        return effect

    def _go_to(self, square: Square) -> Effect | None:
        table, room = self.view.table, self.forecasts.room
        if self.forecasts.run.phase is Phase.LAYING:
            return self._playing(Lay(square))
        if self.draft.aim.picks_a_square:
            return self._playing(self.draft.aim.move_to(square))
        if square == room.hero.at:
            return None
        one_step = Step(square) in self.forecasts.steps
        if one_step or room.asking or legal.why_not_walk(room) or square not in room.grid.steps:
            return self._playing(Step(square))  # If it is not legal, the rules say why.
        if not forecast.path_to(room, square):
            raise IllegalAction("There is no way through to that square.")
        return Effect(errand=walks.stroll(table, square) if room.quiet else walks.advance(table, square))

    def _pack(self) -> Iterator[Offer]:
        yield self._healing(MEND, "Mend")
        yield from map(self._item, {card.key: card for card in self.forecasts.room.gear.pack}.values())

    def _ability(self) -> Iterator[Offer]:
        forecasts, room = self.forecasts, self.forecasts.room
        if (ability := room.hero.card.ability) is None:
            return
        label, why_not, chosen = (
            f"Use {ability.name}",
            forecasts.waiting or why_not_use(room),
            self.draft.aim.tool == "ability",
        )
        toggle = partial(self.draft.consider, tool="" if chosen else "ability", picked=())
        yield offer(
            "ability", label, toggle if ability.is_aimed else self._playing(UseAbility()), why_not, selected=chosen
        )

    def _item(self, card: ItemCard) -> Offer:
        forecasts, id, label = self.forecasts, f"use/{card.key}", f"Use {card.name}"
        if card.use == "heal":
            return self._healing(card.key, label)
        if card.use == "attack":
            return offer(id, label, self._playing(Interrupt()), forecasts.why_not(Interrupt()))
        stuck = forecasts.waiting or legal.barred(forecasts.room, "move") or "Goto works in a room."
        chosen = self.draft.aim.tool == "goto"
        toggle = partial(self.draft.consider, tool="" if chosen else "goto", picked=())
        return offer(
            id,
            label,
            toggle,
            None if forecasts.steps and not legal.barred(forecasts.room, "move") else stuck,
            selected=chosen,
        )

    def _healing(self, card: str, label: str) -> Offer:
        forecasts, id = self.forecasts, f"use/{card}"
        heals, own = forecasts.heals(card), Heal(card, forecasts.room.turn)
        if heals in ([], [own]):
            return offer(id, label, self._playing(own), forecasts.why_not(own))
        return offer(id, label, lambda: self.draft.ask(questions.patient(self.view.table, heals, self.names)))

    def _hand_overs(self) -> Iterator[Offer]:
        room = self.forecasts.room
        for seat in range(len(room.heroes)) if len(room.heroes) > 1 else ():
            why_not = "This hero is up now." if seat == room.turn else self.forecasts.why_not(HandOver(seat))
            yield offer(f"hand-over/{seat}", f"Let {self.names[seat]} go next", self._playing(HandOver(seat)), why_not)

    def _hint(self) -> Effect:
        cards = [card for card, _ in forecast.cards_left(self.forecasts.box, self.forecasts.room)]
        return Effect(work=partial(hint, self.forecasts.run, cards))
