"""Score a round of 動物夜怕怕, with the reason for every score."""

from dataclasses import dataclass

from narrator.referee.cards import FARM_ANIMALS, Area, Dawn, Naming, check_dawn, named
from narrator.words import Words

__all__ = ["Dawn", "Outcome", "score"]

_WHERE = {"farm": Words("at the farm", "在農場"), "forest": Words("in the forest", "在森林")}


@dataclass(frozen=True)
class Outcome:
    """`points` and `reasons` cover the players' animals; `eaten` and `saved`, every card that counts."""

    points: dict[str, int]
    reasons: dict[str, Words]
    eaten: tuple[str, ...]
    saved: tuple[str, ...]
    wolf_area: Area


def score(dawn: Dawn, name: Naming, centre_counts: bool = True) -> Outcome:
    """Raises WrongCall, with the cause, if no round can end like this."""
    check_dawn(dawn, name)
    wolf_area = dawn.area("wolf")
    prey = [animal for animal in (dawn.cards if centre_counts else dawn.held) if animal in FARM_ANIMALS]
    sheltered = "tortoise" if dawn.shell else None
    eaten = tuple(animal for animal in prey if dawn.area(animal) == wolf_area and animal != sheltered)
    saved = tuple(animal for animal in prey if animal not in eaten)

    hunt = _Hunt(dawn, name, eaten, saved)
    verdicts = {animal: hunt.verdict(animal) for animal in dawn.held}
    return Outcome(
        points={animal: points for animal, (points, _) in verdicts.items()},
        reasons={animal: reason for animal, (_, reason) in verdicts.items()},
        eaten=eaten,
        saved=saved,
        wolf_area=wolf_area,
    )


@dataclass(frozen=True)
class _Hunt:
    """What the wolf's visit means for each animal. A reason is read beside its animal's name."""

    dawn: Dawn
    name: Naming
    eaten: tuple[str, ...]
    saved: tuple[str, ...]

    def verdict(self, animal: str) -> tuple[int, Words]:
        match animal:
            case "wolf":
                return self._wolf()
            case "fox" | "cub":
                return self._accomplice(animal)
            case "skunk":
                return self._skunk()
            case "tortoise" if self.dawn.shell:
                return self._tortoise_in_shell()
            case _:
                return self._farm_animal(animal)

    def _beside_wolf(self, animal: str) -> bool:
        return self.dawn.area(animal) == self.dawn.area("wolf")

    def _survivors(self) -> Words:
        count = len(self.saved)
        return Words(
            "1 point as the only farm animal that survived"
            if count == 1
            else f"a point for each of the {count} farm animals that survived",
            f"有 {count} 隻農場動物活下來，一隻一分",
        )

    def _wolf(self) -> tuple[int, Words]:
        where, meal = _WHERE[self.dawn.area("wolf")], named(self.eaten, self.name)
        if not self.eaten:
            return 0, Words(
                f"Ate nobody {where.en}, so gets no points.", f"{where.zh}什麼都沒吃到，沒有分數。"
            )
        return len(self.eaten), Words(
            f"Gets a point for each farm animal it ate {where.en}: {meal.en}.",
            f"{where.zh}吃掉了{meal.zh}，一隻一分。",
        )

    def _accomplice(self, animal: str) -> tuple[int, Words]:
        """The cub must find the wolf, and the fox must keep out of its way."""
        wolf, together = self.name("wolf"), self._beside_wolf(animal)
        place = Words("with", "同一區") if together else Words("away from", "不同區")
        en, zh = f"Ended up {place.en} the {wolf.en}", f"和{wolf.zh}{place.zh}"
        if together == (animal == "cub"):
            return len(self.eaten), Words(
                f"{en}, so scores the same as the {wolf.en}.", f"{zh}，所以和{wolf.zh}同分。"
            )
        return 0, Words(f"{en}, so gets no points.", f"{zh}，所以沒有分數。")

    def _skunk(self) -> tuple[int, Words]:
        if self.dawn.area("skunk") == "forest":
            wolf = self.name("wolf")
            return len(self.eaten), Words(
                f"Hid in the forest, so scores the same as the {wolf.en}.", f"躲在森林，所以和{wolf.zh}同分。"
            )
        # Never empty: a player always holds the rooster.
        rivals = {animal: self.verdict(animal)[0] for animal in self.dawn.held if animal in FARM_ANIMALS}
        best = max(rivals, key=rivals.__getitem__)
        if not rivals[best]:
            return 0, Words(
                "Hid at the farm, but no farm animal scored, so gets no points.",
                "躲在農場，但農場動物都沒得分，所以沒有分數。",
            )
        return rivals[best], Words(
            f"Hid at the farm, so scores the same as the best farm animal, the {self.name(best).en}.",
            f"躲在農場，所以和最高分的農場動物（{self.name(best).zh}）同分。",
        )

    def _tortoise_in_shell(self) -> tuple[int, Words]:
        wolf, survivors = self.name("wolf"), self._survivors()
        if not self._beside_wolf("tortoise"):
            return 1, Words(
                f"Hid in its shell, but the {wolf.en} never came, so gets just 1 point.",
                f"躲進殼裡，但{wolf.zh}沒有來，所以只得 1 分。",
            )
        return len(self.saved), Words(
            f"Safe in its shell beside the {wolf.en}, so gets {survivors.en}.",
            f"躲進殼裡，{wolf.zh}吃不到；{survivors.zh}。",
        )

    def _farm_animal(self, animal: str) -> tuple[int, Words]:
        wolf, where, survivors = self.name("wolf"), _WHERE[self.dawn.area(animal)], self._survivors()
        if animal in self.eaten:
            return 0, Words(
                f"Eaten by the {wolf.en} {where.en}, so gets no points.",
                f"{where.zh}被{wolf.zh}吃掉了，沒有分數。",
            )
        en, zh = f"Safe {where.en}, so gets {survivors.en}", f"{where.zh}躲過一劫；{survivors.zh}"
        if animal == "goose":
            goose = self.name("goose")
            return len(self.saved) + 1, Words(
                f"{en}, and 1 more as the {goose.en}.", f"{zh}，{goose.zh}再加 1 分。"
            )
        return len(self.saved), Words(f"{en}.", f"{zh}。")
