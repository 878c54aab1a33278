"""The room is large, nothing in it hides what matters, and its light is the rules' sight."""

import pygame
import pytest
from msgspec.structs import replace

import game
from game.begloomed.rules.state import Phase
from game.begloomed.rules.terrain import Sight
from game.begloomed.scene.board import figures
from game.begloomed.scene.crawl_scene import CrawlScene
from game.begloomed.scene.places import places_for
from game.begloomed.scene.room_camera import RoomCamera
from game.begloomed.tiled.loader import load_room
from game.engine.rng import Stream
from game.engine.seating import read_seats
from game.storage.host import Host
from game.storage.paths import MAPS
from game.ui.ecs.systems.breath import RESTS_AFTER
from game.ui.ecs.systems.light import LightSystem
from game.ui.geometry import SCREEN, Area, shifted
from game.ui.pieces import Layer, kind_of
from tests.begloomed.staging import card, room, staged
from tests.screen import frames, pixels
from tools.rooms.arenas import write_room

SMALL = 960, 540


def busy_room(seed, heroes=1, rounds=2):
    """A deep room, some rounds in, so that it has marks and its figures have closed in."""
    options = {"start": "7", "rooms": "mixed" if seed % 3 else "dealt"}
    match, bot = game.new_match("begloomed", heroes, seed, options), game.new_bot("begloomed", "random", seed)
    while match.state.run.phase is not Phase.ROOM:
        match.apply(match.legal_actions()[0])
    if seed % 4 == 0:  # A boss shares squares with enemies and items.
        here = room(match)
        here.enemies[0].card = replace(here.enemies[0].card, boss=True)
        here.enemies[0].at = (here.items[0] if seed % 8 else here.enemies[1]).at
        return Host.unsaved(match, read_seats(",".join(["human"] * heroes)))
    while room(match).round <= rounds and match.state.run.phase is Phase.ROOM and not room(match).quiet:
        match.apply(bot.choose(match.view(match.to_act), match.legal_actions()))
        if match.state.run.phase is not Phase.ROOM or room(match).asking:
            return busy_room(seed + 1000, heroes, rounds)
    return Host.unsaved(match, read_seats(",".join(["human"] * heroes)))


def hidden_things(scene):
    """Each pair of a thing that must stay in view and a figure, wall or badge that lies over it."""
    pieces = {piece.key: piece for piece in scene.layout() if piece.on_mat and not piece.art.blank}
    squares = scene.room_camera.squares

    def area(piece):
        at = shifted(piece.at, *pieces[piece.rides].at) if piece.rides else piece.at
        return Area.around(at, (piece.art.size[0] * piece.zoom, piece.art.size[1] * piece.zoom))

    solid = {
        key: area(piece)
        for key, piece in pieces.items()
        if piece.layer in (Layer.STANDING, Layer.BADGES) or kind_of(key) == "cover"
    }
    vital = {key: box for key, box in solid.items() if pieces[key].layer is Layer.BADGES or key[0] == "item"}
    vital |= {key: figures.face(box) for key, box in solid.items() if key[0] in ("hero", "enemy")}
    for key in (key for key in pieces if key[0] == "mark"):  # The edge of its striped border.
        square = squares.area(key[2])
        vital[key] = square.part(0, square.height - 4, square.width, 4)

    def covers(cover, key):
        own_figure = pieces[key].rides == cover or (kind_of(cover), kind_of(key)) in (
            ("ghost", "price"),
            ("cover", "cover"),
        )
        return cover != key and not own_figure and solid[cover].overlap(vital[key]) > 1

    return [(key, cover) for key in vital for cover in solid if covers(cover, key)]


@pytest.mark.parametrize(("heroes", "seeds"), [(1, range(140)), (2, range(30)), (4, range(24)), (10, range(6))])
@pytest.mark.slow
def test_in_200_busy_rooms_nothing_hides_a_face_health_an_intent_an_item_or_a_warning(drive, heroes, seeds):
    stage = drive(size=SMALL).loop.stage
    for seed in seeds:
        scene = CrawlScene(stage, busy_room(seed, heroes, rounds=2 if heroes < 4 else 1))
        here, chance = scene.view.table.run.room, Stream(seed)
        steps = [("square", step.to) for step in scene.presenter.forecasts.steps]
        for key in (None, *chance.shuffled(steps)[:1], *(("enemy", one.number) for one in here.enemies[:1])):
            scene.pointed_at(key)
            assert hidden_things(scene) == [], (seed, key)


def brightness(driver, square):
    scene, light = driver.scene, driver.scene.light_map
    x, y = driver.loop.painter.lens.to_pixels(scene.camera.to_screen(scene.room_camera.squares.centre(square)))
    return light.image.get_at((round(x - light.rect.x), round(y - light.rect.y))).grayscale().r


@pytest.mark.parametrize("seed", range(3, 27, 3))
def test_bg4_the_lit_squares_are_exactly_those_in_sight_and_the_rest_carry_a_closed_eye(drive, seed):
    driver = drive(busy_room(seed, 1 + seed % 2), SMALL)
    here = driver.scene.view.table.run.room
    in_sight = {square for square in here.grid.floor if here.grid.sight(here.hero.at, square) is not Sight.BLOCKED}
    assert len(in_sight) < len(here.grid.floor)
    assert {square for square in here.grid.floor if brightness(driver, square) > 132} == in_sight
    assert {
        square for square in here.grid.floor if not driver.scene.entities.sprite(("unseen", square)).veil
    } == in_sight


def test_a_stack_casts_a_shadow_that_swings_as_the_hero_walks(drive):
    match = staged("......a ....... ....... @.H.... ....... ....... .......", items=["patch"])
    driver = drive(Host.begin(match, read_seats("human")), SMALL)
    assert brightness(driver, (4, 3)) < brightness(driver, (4, 5)) - 15
    for square in ((0, 2), (0, 1)):
        driver.click(("square", square))
    assert brightness(driver, (4, 5)) < brightness(driver, (4, 2)) - 15


def test_a_tiled_room_can_place_a_coloured_light(tmp_path):
    write_room(path := tmp_path / "lit.tmx", ["@......", *["......."] * 6])
    lamp = '<object type="light" x="350" y="200"><properties><property name="colour" type="color" value="#ff20c0A0"/>'
    plain = '<object type="light" x="50" y="200"/>'
    path.write_text(path.read_text().replace("</objectgroup>", f"{lamp}</properties></object>{plain}</objectgroup>"))
    assert [colour for _, colour in load_room(path).lights] == ["#20c0a0", "#ffc878"]


@pytest.mark.parametrize(
    "path", sorted([*MAPS.glob("mats/*.tmx"), *MAPS.glob("rooms/*.tmx")]), ids=lambda one: one.stem
)
def test_every_room_of_ours_takes_45_percent_of_the_screen_and_more_width_at_21_to_9(path):
    def floor(window_width):
        camera = RoomCamera()
        camera.show(replace(room(staged("@")), rows=load_room(path).rows), places_for(window_width).mat)
        return camera.floor.width * camera.camera.zoom, camera.floor.height * camera.camera.zoom

    (width, height), (wider, _) = floor(1920), floor(2560)
    assert width * height >= 0.45 * SCREEN.width * SCREEN.height
    assert wider > 1.3 * width


@pytest.mark.parametrize("reduced", [False, True])
def test_figures_breathe_while_the_player_is_active_and_then_the_table_draws_nothing(drive, reduced):
    match = staged("@.1.... ....... .......", ["dummy"])
    driver = drive(Host.begin(match, read_seats("human")), SMALL, animation_speed=100, reduced_motion=reduced)
    driver.post(pygame.MOUSEMOTION, pos=(2, 2))
    driver.settle()
    drawn = driver.loop.frames_drawn
    frames(driver, 60)
    assert (driver.loop.frames_drawn > drawn) != reduced
    driver.wait(RESTS_AFTER)
    drawn = driver.loop.frames_drawn
    frames(driver, 60)
    assert driver.loop.frames_drawn == drawn


def test_a_monster_leaves_debris_that_stays(drive):
    match = staged("@.1.... ....... ......2", [card("snoop", health=1), "dummy"])
    driver = drive(Host.begin(match, read_seats("human")), SMALL)
    driver.click(("enemy", 1))
    driver.press(pygame.K_e)
    assert driver.has(("debris", 1))


def test_drawing_only_what_changed_leaves_the_same_pixels_as_drawing_everything(drive):
    driver = drive(busy_room(3), SMALL, animation_speed=250, reduced_motion=False)
    driver.click(("square", driver.scene.presenter.forecasts.steps[0].to))
    driver.press(pygame.K_e)
    driver.wait(RESTS_AFTER + 1)
    patched = pixels(driver)
    driver.scene._drawing.light = LightSystem()
    driver.scene.redraw()
    frames(driver, 1)
    assert pixels(driver) == patched
