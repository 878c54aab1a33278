import pygame

from game.ui.render import raster_cache
from game.ui.render.pixel_lru import PixelLru


def test_a_picture_is_made_once_and_again_only_if_its_file_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(raster_cache, "cache_folder", lambda: tmp_path)
    made = []

    def red():
        made.append(pygame.Surface((3, 2), pygame.SRCALPHA))
        made[-1].fill((200, 0, 0, 90))
        return made[-1]

    assert [raster_cache.kept(b"red", red).get_at((2, 1)) for _ in range(2)] == [(200, 0, 0, 90)] * 2
    assert len(made) == 1
    (file,) = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:11])
    assert (raster_cache.kept(b"red", red).size, len(made)) == ((3, 2), 2)
    monkeypatch.setattr(raster_cache, "MOST_ON_DISK", 10)
    raster_cache.trim_disk()
    assert list(tmp_path.iterdir()) == []


def test_the_picture_that_has_gone_longest_unused_makes_room_for_a_new_one():
    recent, made = PixelLru(10, len), []

    def get(name):
        return recent.get(name, lambda: made.append(name) or name)

    wanted = ["card", "seal", "card", "lamp", "card", "seal", "a whole backdrop", "a whole backdrop"]
    assert [get(name) for name in wanted] == wanted
    assert made == ["card", "seal", "lamp", "seal", "a whole backdrop", "a whole backdrop"]
