"""The desktop's clipboard."""

import pygame


def copy(text: str) -> None:
    pygame.scrap.put_text(text)


def pasted() -> str:
    return pygame.scrap.get_text()
