"""One change to a table as each reader gets it. What they share is held, and published, once."""

from collections.abc import Callable, Iterator, Mapping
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
        return self.text(stamp, str)

    def text(self, stamp: str, translated: Callable[[str], str]) -> str:
        """`translated` gets each shared part by itself, as JSON, so that it can keep them."""
        entry, you, ending, _ = self.readers[stamp]
        head, rest = translated(self.head + "]}"), translated("{" + self.endings[ending])
        return f'{head[:-2]}{entry}],"you":{you},{rest[1:]}'

    def __iter__(self) -> Iterator[str]:
        return iter(self.readers)

    def __len__(self) -> int:
        return len(self.readers)

    def watches(self, stamp: str) -> bool:
        return self.readers[stamp][-1]
