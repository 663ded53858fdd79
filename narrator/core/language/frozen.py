"""A base for the many classes of model.py, which are declared and used as frozen dataclasses are.

`@dataclass` compiles new methods for each class, and doing that for all of them slowed every start. These
share one set. A type checker still takes them for dataclasses.
"""

from dataclasses import KW_ONLY, FrozenInstanceError
from typing import ClassVar, Self, dataclass_transform


@dataclass_transform(eq_default=False, frozen_default=True)
class Frozen:
    """An object that never changes, and equals only itself. Its fields are its annotated names.

    Those after `_: KW_ONLY` are given by keyword. Defaults stay on the class, so they must be immutable.
    """

    _fields: ClassVar[frozenset[str]] = frozenset()
    _positional: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        names, types = list(cls.__annotations__), list(cls.__annotations__.values())
        cls._fields |= set(names)
        cls._positional += tuple(names[: types.index(KW_ONLY)] if KW_ONLY in types else names)

    def __init__(self, *values: object, **named: object) -> None:
        if len(values) > len(self._positional) or not self._fields.issuperset(named):
            raise TypeError(f"{type(self).__name__} has only the fields {sorted(self._fields)}")
        vars(self).update(zip(self._positional, values, strict=False), **named)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def _replace(self, **changes: object) -> Self:
        """Return a copy with these fields changed, as a NamedTuple does. Cached properties are not copied."""
        kept = {name: value for name, value in vars(self).items() if name in self._fields}
        return type(self)(**kept | changes)
