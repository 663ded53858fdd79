"""The cards of 動物夜怕怕, where they lie at dawn, and which positions the rules allow."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from narrator.words import Words, WrongCall, listed, plain

Area: TypeAlias = Literal["farm", "forest"]
Naming: TypeAlias = Callable[[str], Words]

AREAS: tuple[Area, ...] = ("farm", "forest")
FARM_ANIMALS = ("rooster", "sheepdog", "cow", "donkey", "pig", "mouse", "tortoise", "sheep", "owl", "goose")
FOREST_ANIMALS = ("wolf", "fox", "cub", "skunk")
ANIMALS = FARM_ANIMALS + FOREST_ANIMALS
ALWAYS_IN_DECK = ("rooster", "wolf", "fox")
ALWAYS_HELD = ("rooster", "wolf")
CENTRE_CARDS = 2
FEWEST_PLAYERS, MOST_PLAYERS = 4, 10


@dataclass(frozen=True)
class Dawn:
    """The final positions. `farm` and `forest` list every card, the two in the `centre` too."""

    farm: tuple[str, ...]
    forest: tuple[str, ...]
    centre: tuple[str, ...]
    shell: bool = False

    @property
    def cards(self) -> tuple[str, ...]:
        return (*self.farm, *self.forest)

    @property
    def held(self) -> tuple[str, ...]:
        """The players' animals."""
        return tuple(animal for animal in self.cards if animal not in self.centre)

    def area(self, animal: str) -> Area:
        return "farm" if animal in self.farm else "forest"


def by_id(animal: str) -> Words:
    """The naming for when no script is at hand."""
    return Words(animal, animal)


def named(animals: Iterable[str], name: Naming) -> Words:
    names = [name(animal) for animal in animals]
    return Words(listed(words.en for words in names).en, listed(words.zh for words in names).zh)


def check_deck(deck: Sequence[str], name: Naming) -> None:
    """Raise WrongCall, with the cause, unless a round can be played with these cards."""
    _check_animals(deck, name)
    _check_size(deck)


def check_dawn(dawn: Dawn, name: Naming) -> None:
    """Raise WrongCall, with the cause, unless a round can end like this."""
    _check_animals(dawn.cards, name)
    # A centre card left out of both areas also upsets the count, and is the more useful cause.
    _check_centre(dawn, name)
    _check_size(dawn.cards)
    if dawn.shell and "tortoise" not in dawn.held:
        en, zh = name("tortoise")
        if "tortoise" in dawn.centre:
            raise WrongCall(
                f"The {en} is a centre card, so no player could hide it in its shell.",
                f"{zh}是中央的牌，沒有玩家能讓牠躲進殼裡。",
            )
        raise WrongCall(
            f"There is no {en} in this round to hide in its shell.", f"這一局沒有{zh}，不能躲進殼裡。"
        )


def _check_animals(deck: Sequence[str], name: Naming) -> None:
    _check_known_and_single(deck, name)
    if missing := [animal for animal in ALWAYS_IN_DECK if animal not in deck]:
        absent, needed = named(missing, name), named(ALWAYS_IN_DECK, name)
        raise WrongCall(
            f"Missing: {absent.en}. Every round has these animals: {needed.en}.",
            f"少了{absent.zh}。每一局都要有{needed.zh}。",
        )


def _check_size(deck: Sequence[str]) -> None:
    fewest, most = FEWEST_PLAYERS + CENTRE_CARDS, MOST_PLAYERS + CENTRE_CARDS
    if not fewest <= len(deck) <= most:
        raise WrongCall(
            f"A round has {fewest} to {most} cards, the centre cards included, not {len(deck)}.",
            f"連中央的牌在內，一局要有 {fewest} 到 {most} 張牌，現在是 {len(deck)} 張。",
        )


def _check_known_and_single(animals: Sequence[str], name: Naming) -> None:
    for animal, times in Counter(animals).items():
        if animal not in ANIMALS:
            given, known = plain(animal)[:40], named(ANIMALS, name)
            raise WrongCall(
                f'The referee knows no animal called "{given}". The animals are: {known.en}.',
                f"裁判不認得「{given}」。可以用的動物有：{known.zh}。",
            )
        if times > 1:
            en, zh = name(animal)
            often = "twice" if times == 2 else f"{times} times"
            raise WrongCall(
                f"The {en} is listed {often}, but there is only one of each animal.",
                f"{zh}出現了 {times} 次，但每種動物只有一張牌。",
            )


def _check_centre(dawn: Dawn, name: Naming) -> None:
    _check_known_and_single(dawn.centre, name)
    for animal in dawn.centre:
        en, zh = name(animal)
        if animal in ALWAYS_HELD:
            raise WrongCall(
                f"The {en} cannot be in the centre: a player always holds it.",
                f"{zh}不會在中央，一定在玩家手上。",
            )
        if animal not in dawn.cards:
            raise WrongCall(
                f"The {en} is a centre card in neither area. List it at the farm or in the forest too.",
                f"中央的{zh}不在農場，也不在森林。請把牠也列在其中一區。",
            )
    if len(dawn.centre) != CENTRE_CARDS:
        raise WrongCall(
            f"There must be exactly {CENTRE_CARDS} centre cards, not {len(dawn.centre)}.",
            f"中央要剛好有 {CENTRE_CARDS} 張牌，現在是 {len(dawn.centre)} 張。",
        )
