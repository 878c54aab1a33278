"""Reading the table as a player would."""

from itertools import combinations

import pygame

from game.ui.geometry import Area
from game.ui.pieces import Layer

SMALLEST_TARGET = 48  # Design units, which are 32 pixels at 1280x720.


def written(driver):
    """Each piece on show, with each line of its text and where on the table that lies."""
    scene, painter = driver.scene, driver.loop.painter
    for piece in scene.entities.pieces.values():
        shown = scene.entities.sprite(piece.key)
        carrier = scene.entities.pieces[piece.rides].at if piece.rides else (0, 0)
        at, zoom = (piece.at[0] + carrier[0], piece.at[1] + carrier[1]), piece.zoom
        if piece.on_mat:
            at, zoom = scene.camera.to_screen(at), zoom * scene.camera.zoom
        left, top = at[0] - shown.art.size[0] * zoom / 2, at[1] - shown.art.size[1] * zoom / 2
        for line in painter.sprite(shown.art, zoom, piece.angle, piece.lift, piece.dim).written:
            x, y, width, height = (zoom * side for side in line.area)
            if line.text.strip():
                yield piece, line, Area(left + x, top + y, width, height)


def words(driver):
    return " ".join(line.text for _, line, _ in written(driver))


def words_of(driver, key):
    return " ".join(line.text for piece, line, _ in written(driver) if piece.key == key)


def faults(driver):
    """Targets that are too small, and text that is cut short, off the table, or on other text. Tips float above."""
    lines = list(written(driver))
    found = [f"cut: {line.text}" for _, line, _ in lines if line.cut]
    table, flat = pygame.FRect(driver.loop.stage.visible), []
    for piece, line, area in lines:
        if piece.on_mat and not pygame.FRect(driver.scene.camera.viewport).colliderect(area):
            continue
        if not table.contains(area):
            found.append(f"off the table: {line.text}")
        if piece.layer is not Layer.TIPS:
            flat.append((line.text, pygame.FRect(area).inflate(-1, -1)))
    for piece in (piece for piece in driver.scene.focus.pieces if piece.choice):
        if min(piece.area(driver.scene.camera).size) < SMALLEST_TARGET:
            found.append(f"small target: {piece.key}")
    return found + [f"overlap: {a} / {b}" for (a, one), (b, other) in combinations(flat, 2) if one.colliderect(other)]


def click_through(driver, *keys, may_overlap=False):
    """Every screen on the way must be fit to read."""
    for key in keys:
        driver.click(key)
        assert [fault for fault in faults(driver) if not (may_overlap and fault.startswith("overlap"))] == [], key


def pixels(driver):
    return pygame.image.tobytes(driver.loop.window.surface, "RGB")


def type_in(driver, text):
    for letter in text:
        driver.post(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0)
        driver.post(pygame.TEXTINPUT, text=letter)
        driver.post(pygame.KEYUP, key=ord(letter.lower()[0]), mod=0)
        driver.settle()


def frames(driver, count):
    for _ in range(count):
        driver.loop.frame(1 / 60)
