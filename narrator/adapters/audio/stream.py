"""The default output: one stream, open from the first chime to the last word, and mixed well ahead."""

import threading
import time
from contextlib import closing, suppress

from narrator.adapters.audio.mixer import Mix
from narrator.adapters.audio.output import NoDevice
from narrator.adapters.audio.player.messages import Block, Open
from narrator.adapters.audio.player_process import PlayerProcess
from narrator.core.messages import Fault, UsageError, listed, plain
from narrator.core.sample_rate import frames

_BLOCK = frames(0.5)
_LEAD = frames(5)
"""How much the player is given ahead, and so how long this process can be held up with no gap."""
_RETRY_SECONDS = 0.5
_FRESH_SECONDS = 2
"""The oldest that an early player may be. A speaker may be switched on while new lines are being voiced."""


def device_names() -> list[str]:
    with closing(PlayerProcess(Open(None))) as player:
        return [plain(name) for name in player.answer().devices]


class Stream:
    def __init__(self, wanted: str | None = None, player: PlayerProcess | None = None) -> None:
        """Raises NoDevice, or UsageError if `wanted` is no device's name. `player` is an early one."""
        self._lock = threading.Lock()
        self._mix: Mix | None = None
        self._mix_number = self._position = self._sent = 0
        self._attempted, self._recovering = 0.0, False
        if player and time.monotonic() - player.started > _FRESH_SECONDS:
            player.close()
            player = None
        self._player = player or PlayerProcess(Open(wanted))
        self._player.reported = self._keep_ahead
        try:
            self._open(wanted)
        except BaseException:
            self.close()
            raise

    def _open(self, wanted: str | None) -> None:
        opened = self._player.answer()
        if wanted and len(opened.matches) != 1:
            names = listed(map(plain, opened.matches or opened.devices))
            if opened.matches:
                raise UsageError(
                    "More than one sound device matches `{wanted}`: {names}.", wanted=wanted, names=names
                )
            raise UsageError(
                "No sound device matches `{wanted}`. The devices are: {names}.", wanted=wanted, names=names
            )
        if not opened.name:
            raise NoDevice("No sound device was found.")
        self.name, self.dummy = plain(opened.name), opened.dummy
        # Coming back on another backend could mean coming back on a device that nobody hears.
        self._reopen = Open(wanted, opened.backend)

    @property
    def position(self) -> int:
        report = self._player.report
        return report.position if report.mix_number == self._mix_number else self._position

    def play(self, mix: Mix) -> None:
        with self._lock:
            self._mix_number, self._position, self._sent = self._mix_number + 1, 0, 0
            self._mix = None if self._recovering else mix
            self._send_more()

    def relevel(self) -> None:
        with self._lock:
            self._sent = self.position
            self._send_more()

    def _keep_ahead(self) -> None:
        # A clip that cannot be loaded is reported on the main thread, which loads each one too.
        with self._lock, suppress(Fault):
            self._send_more()

    def _send_more(self) -> None:
        while self._mix and self._sent < self.position + _LEAD:
            samples = self._mix.render(self._sent, _BLOCK)
            self._player.send(Block(self._mix_number, self._sent, samples.tobytes()))
            self._sent += _BLOCK

    def failed(self) -> bool:
        return self._recovering or self._player.failed()

    def recover(self) -> bool:
        player = self._player
        if self._recovering and not player.failed() and not (player.opened and player.opened.dummy):
            self._recovering = not player.report.proven
            return not self._recovering
        player.close()
        self._recovering = True
        if time.monotonic() - self._attempted > _RETRY_SECONDS:
            with self._lock:
                self._mix, self._position = None, self.position
                self._player, self._attempted = PlayerProcess(self._reopen), time.monotonic()
            self._player.reported = self._keep_ahead
            # An empty block starts the device, which shows whether it really takes sound.
            self._player.send(Block(0, 0, b""))
        return False

    def close(self) -> None:
        self._player.close()
