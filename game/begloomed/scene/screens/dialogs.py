"""A presenter's question as a dialog. Answers that stand for a card are shown as that card."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.begloomed.presenter import questions
from game.begloomed.rules.actions import Heal
from game.begloomed.rules.forecast import after
from game.begloomed.rules.state import Table
from game.begloomed.scene.art.cards import hero_face, item_face, loot_face
from game.begloomed.scene.hud.hand import owned_face, weapon_tip
from game.begloomed.scene.screens import dilemmas
from game.begloomed.scene.style import drawing
from game.ui.commands import SLOTS, Command
from game.ui.input.bindings import key_name
from game.ui.match.choices import Choices
from game.ui.widgets.dialog import Answer, Question


def as_dialog(
    question: questions.Question, choices: Choices, table: Table, names: Sequence[str], back: Callable[[], object]
) -> Question:
    picture, descent = drawing("mat", question.picture) if question.picture else None, table.run.descent
    if descent and descent.dilemmas and not question.way_out:
        picture = dilemmas.scene_of(descent.dilemmas[0])
    return Question(question.title, question.text, list(_answers(question, choices, table, names)), picture, back)


def _answers(question: questions.Question, choices: Choices, table: Table, names: Sequence[str]) -> Iterator[Answer]:
    room, cards, descent = table.run.room, table.box.descent, table.run.descent

    def plain(id: str) -> Answer:
        return Answer(
            choices[id].label, partial(choices.choose, id), main=choices[id].main, why_not=choices[id].why_not
        )

    for place, (choice, _) in enumerate(question.answers):
        slot = SLOTS[place] if place < len(SLOTS) else None
        card = replace(plain(choice.id), text=f"card {place}", shortcut=slot, label=choice.label)
        match choice.id.split("/"):
            case "boost", key if (weapon := room.gear.weapon(key)) and slot:
                face = replace(owned_face(room, weapon, (186, 240)), shortcut=key_name(slot))
                yield replace(card, text=key, art=face, tip=weapon_tip(room, weapon))
            case "pick", _ if cards and descent:
                dilemma = descent.dilemmas[0]
                art = dilemmas.face_of(cards, room, dilemma, option := dilemma.options[place])
                shown = art and replace(art, shortcut=key_name(slot) if slot else "")
                yield replace(card, art=shown, tip=dilemmas.tip_of(room, dilemma, option)) if art else plain(choice.id)
            case "discard", index:
                yield replace(card, art=item_face(room.gear.pack[int(index)]))
            case "grab", index:
                yield replace(card, art=loot_face(room.items[int(index)].card))
            case "patient", key, seat:
                hero, healed = (one.heroes[int(seat)] for one in (room, after(room, Heal(key, int(seat))).room))
                badges = (("health", f"{hero.health}→{healed.health}"),)
                face = replace(hero_face(hero.card, (170, 230)), name=names[int(seat)], text="", badges=badges)
                yield replace(card, text=f"patient {seat}", art=face)
            case _:
                yield plain(choice.id)
    if question.way_out:
        yield plain("back")
    elif room.asking and not choices["undo"].why_not:
        yield replace(plain("undo"), shortcut=Command.UNDO)
