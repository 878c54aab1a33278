"""Cards and terms explain themselves, and lead to their rules."""

import re

import pygame
import pytest

from game import catalog
from game.begloomed.rules.state import Phase
from game.ui.pieces import Layer, kind_of
from game.ui.tips.highlights import TOOLTIP
from tests.common import GAMES
from tests.screen import words_of
from tools.playing.begloomed import crawl_until
from tools.playing.people import sit_down
from tools.playing.whole_matches import play_through

SEATS = {"begloomed": "human", "awkward-guests": "human,normal,normal", "dossier": "human" + ",normal" * 7}


def rule_on_show(driver):
    page = driver.scene.camera.viewport
    headings = [piece for key, piece in driver.scene.entities.pieces.items() if kind_of(key) == "heading"]
    return next(piece.key[1] for piece in headings if page.holds(piece.area(driver.scene.camera).centre))


@pytest.mark.parametrize("game", GAMES)
def test_every_card_with_a_tip_leads_to_a_rule_that_is_in_the_book(drive, game):
    driver = drive(sit_down(game, SEATS.get(game, "human,normal,normal,normal")), (960, 540))
    glossary, cards = driver.scene.glossary, {}
    for _ in zip(range(25), play_through(driver), strict=False):
        shown = [piece for piece in driver.scene.focus.pieces if piece.layer is Layer.CARDS and piece.tip]
        cards |= {kind_of(piece.key): glossary.rule_for(piece) for piece in shown}
    book = set(re.findall(r"### (\S+) ", catalog.find(game).ui().rulebook.read_text(encoding="utf-8")))
    assert (len(cards) > 1, [kind for kind, rule in cards.items() if rule not in book]) == (True, [])
    assert len(glossary.terms) > 5
    assert {*glossary.rules.values(), *(term.rule for term in glossary.terms)} <= book


def test_a_tip_explains_the_terms_in_it_and_a_right_click_or_f1_opens_its_rule(drive):
    driver = drive(crawl_until(18, lambda run: run.phase is Phase.ROOM))
    driver.point(("weapon", "ping"))
    driver.wait(2)
    assert re.search(r"Range: How far it shoots\..* Right-click for rule BG-29", words_of(driver, TOOLTIP))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.post(kind, pos=driver.pixel(("weapon", "ping")), button=pygame.BUTTON_RIGHT)
    driver.settle()
    assert rule_on_show(driver) == "BG-29"
    driver.press(pygame.K_ESCAPE)
    driver.tab_to(("enemy", 1))
    driver.press(pygame.K_F1)
    assert rule_on_show(driver) == "BG-37"


def test_the_terms_in_a_prompt_explain_themselves(drive):
    driver = drive(sit_down("dossier", SEATS["dossier"]))
    driver.point("prompt text")
    driver.wait(1)
    assert words_of(driver, TOOLTIP).startswith("Live card: The Dossier, or the Codes")
