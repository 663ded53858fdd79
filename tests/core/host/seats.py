"""A game with secrets on a fake clock, with its cards fixed and a screen for each seat."""

from dataclasses import replace

from narrator.adapters.desktop.hosting import starting
from narrator.core.host.evening import Began, Seated
from narrator.core.host.view import Command
from tests.rounds import Hosted, table

NINE = ("werewolf", "seer", "villager", "werewolf", "witch", "villager", "hunter", "werewolf", "villager")
BRISK = ("act=2", "hunt=2", "read=1", "speech=5", "last_words=1", "power=2")


class Village(Hosted):
    def own(self, seat):
        return self.host.own_view(phone(seat))

    def tell(self, seat, answer):
        return self.host.answer_privately(phone(seat), self.own(seat).question.id, str(answer))

    def until_asked(self, screen, name):
        """Play on until that seat, or screen, has a question of that name."""
        for _ in range(5_000):
            asked = self.host.own_view(phone(screen)).question
            if asked and asked.id.partition(".")[0] == name:
                return self
            self.onwards()
        raise AssertionError(f"{screen} was never asked {name}")

    def until_question(self, name):
        for _ in range(5_000):
            if self.host.state == "asking" and self.view().question.id == name:
                return self
            self.onwards()
        raise AssertionError(f"{name} was never asked")

    def onwards(self):
        if self.host.state == "holding":
            self.do(Command.GO_ON)
        self.tick(5)

    def choose(self, *seats):
        asked = self.view().question
        assert self.do(Command.CHOOSE, choice=asked.picks(",".join(map(str, seats))), confirmed=True)
        return self


def phone(seat):
    return seat if isinstance(seat, str) else f"phone {seat}"


def village(cards=NINE, screens=None, settings=(), saved=False):
    """`screens` gives each screen's seats. With none, everyone has a phone; with {}, the terminal has all."""
    played = table(
        "werewolf", len(cards), language="en", roles=tuple(sorted(cards)), settings=(*BRISK, *settings)
    )
    booking, seats = starting(played), range(1, len(cards) + 1)
    if screens is None:
        screens = {phone(seat): (seat,) for seat in seats}
    sharing = tuple(seat for seat in seats if (seat,) not in screens.values())
    history = (
        *(Seated(*each) for each in screens.items()),
        Began(1, 0, cards if played.narrator_deals else (), sharing),
    )
    booking = replace(
        booking, evening=replace(booking.evening, history=history), storage=booking.storage if saved else None
    )
    return Village(booking, "tap" if screens else "key")
