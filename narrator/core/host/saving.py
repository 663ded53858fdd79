"""Writing evenings to their storage, outside the host's lock.

A secret answer causes a save. If the screens had to wait for the disk, the delay would show who is answering.
"""

from contextlib import AbstractContextManager

from narrator.core.host.evening import Evening
from narrator.core.host.list_memory import ListMemory
from narrator.core.host.ports import Storage
from narrator.core.host.record_keeper import RecordKeeper
from narrator.core.messages import Fault, Message


class Saver:
    """The writes that wait, in order, and what the table should know about the last."""

    def __init__(self) -> None:
        self.failure: Message | None = None
        """Why the last save failed. The evening goes on, and every later save tries again."""
        self.remark: Message | None = None
        """Anything else that the storage has had to tell the table."""
        self._waiting: dict[Storage | ListMemory | RecordKeeper, Evening] = {}
        self._writing = False

    @property
    def busy(self) -> bool:
        return self._writing or bool(self._waiting)

    def add(self, storage: Storage | ListMemory | RecordKeeper, evening: Evening) -> None:
        """Have `evening` saved by the next `flush`, after all that waits now. The caller holds the lock."""
        self._waiting.pop(storage, None)
        self._waiting[storage] = evening

    def flush(self, lock: AbstractContextManager[object]) -> None:
        """Write all that waits, unless another thread is writing: that one will go on to write the rest."""
        while True:
            with lock:
                if self._writing or not self._waiting:
                    return
                storage = next(iter(self._waiting))
                evening, self._writing = self._waiting.pop(storage), True
            try:
                if isinstance(storage, ListMemory):
                    storage.save()
                else:
                    self.remark, self.failure = storage.save(evening) or self.remark, None
            except Fault as fault:
                self.failure = fault.words
            finally:
                self._writing = False
