"""A game's options. The set-up screen and `--option` are both made from them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.engine.errors import BadSetup
from game.engine.wording import either


class Value(Struct, frozen=True):
    text: str
    label: str
    help: str = ""  # Shown in place of the option's, while this value is chosen.


class Option(Struct, frozen=True):
    """One choice to make before play. The first value is the default."""

    key: str
    label: str
    help: str
    values: tuple[Value, ...]
    numbers: range = range(0)  # Whole numbers that are allowed too, though set-up does not list them.

    @property
    def default(self) -> str:
        return self.values[0].text

    def help_for(self, text: str) -> str:
        return next((value.help for value in self.values if value.text == text), "") or self.help

    def read(self, typed: object) -> str:
        text = str(typed).strip().lower()
        texts = [value.text for value in self.values]
        if text in texts:
            return text
        if text.isdecimal() and len(text) < 20 and int(text) in self.numbers:
            return str(int(text))
        if self.numbers:
            texts = [text for text in texts if not text.isdecimal()]
            texts.append(f"a number from {self.numbers[0]} to {self.numbers[-1]}")
        raise BadSetup(f"option {self.key} cannot be {typed!r}; choose {either(texts)}")


OFF, ON = Value("off", "Off"), Value("on", "On")


def talk_option(help: str) -> Option:
    return Option("talk", "Talk", help, (Value("on", "On screen"), Value("off", "Aloud")))


def read_options(options: Sequence[Option], typed: Mapping[str, object]) -> dict[str, str]:
    """Every option's value: the one typed, once checked, or else its default."""
    keys = [option.key for option in options]
    for key in typed:
        if key not in keys:
            raise BadSetup(f"there is no option {key!r}; choose {either(keys)}")
    return {option.key: option.read(typed.get(option.key, option.default)) for option in options}
