"""One change to a table as each reader gets it. What they share is held, and published, once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

#: Their entry in `members` if it is not in `head`, their id, their ending's key, and if they watch.
Reader = tuple[str, int, str, bool]


@dataclass(eq=False)
class Texts(Mapping[str, str]):
    """By each connected user's `stamp`. A text is put together only when it is asked for."""

    #: What all are told, cut before the end of `members`.
    head: str
    #: The fields that differ by reader, after `you`. Those who only ever watched share theirs.
    endings: dict[str, str] = field(default_factory=dict)
    readers: dict[str, Reader] = field(default_factory=dict)

    def __getitem__(self, stamp: str) -> str:
        entry, you, ending, _ = self.readers[stamp]
        return f'{self.head}{entry}],"you":{you},{self.endings[ending]}'

    def __iter__(self) -> Iterator[str]:
        return iter(self.readers)

    def __len__(self) -> int:
        return len(self.readers)

    def watches(self, stamp: str) -> bool:
        return self.readers[stamp][-1]
