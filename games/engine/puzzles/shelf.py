"""The files of puzzles: gzipped JSON, one puzzle a line."""

import gzip
import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from games.engine.puzzles.puzzle import Puzzle

#: What reading a missing, damaged or foreign file raises.
UNREADABLE = (OSError, EOFError, zlib.error, msgspec.DecodeError)


@cache
def read(file: Path) -> dict[str, Puzzle]:
    """By id."""
    puzzles = msgspec.json.Decoder(Puzzle).decode_lines(gzip.decompress(file.read_bytes()))
    return {puzzle.id: puzzle for puzzle in puzzles}


def write(file: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = msgspec.json.Encoder().encode_lines(sorted(puzzles, key=lambda each: each.id))
    # With no date in it, the same puzzles make the same bytes.
    file.write_bytes(gzip.compress(lines, mtime=0))
    read.cache_clear()
