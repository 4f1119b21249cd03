"""From the bytes of a .phh or .phhs file to checked hand records."""

import io
import json
import math
import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from games.engine.holdem.phh.amounts import Amount, exact

#: A deck has cards for no more.
_MOST_PLAYERS = 23
#: Past this, a sum with cents could not be printed.
_VAST = 1e300
_HEADER = re.compile(r"""^[ \t]*\[[ \t]*([\w.-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\][ \t]*(?:#.*)?$""")
#: Beside its own ValueError, tomllib lets out those of an endless number and of endless nesting.
_BROKEN_TOML = (ValueError, RecursionError)


class HistoryError(Exception):
    """Why a hand cannot be played."""


@dataclass(frozen=True)
class Record:
    #: None where it is unknown.
    stacks: Sequence[Amount | None]
    #: Here and in `straddles`, a negative amount is a blind posted out of turn.
    blinds: tuple[Amount, Amount]
    actions: list[str]
    #: From p3 on.
    straddles: Sequence[Amount] = ()
    antes: Sequence[Amount] = ()
    antes_for_table: bool = False
    #: The larger blind, unless it is given.
    min_bet: Amount | None = None


def decode(data: bytes) -> str:
    # All that decides a hand is ASCII, so names in another encoding do no harm.
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
    # Files joined end to end have byte-order marks in the middle too.
    return text.replace("\ufeff", "")


def hands(text: str, *, several: bool) -> Iterator[tuple[str, dict[str, Any] | HistoryError]]:
    """Yield each hand's name (empty for a lone one) with its fields, or with its fault."""
    try:
        document = tomllib.loads(text)
    except _BROKEN_TOML as error:
        sections = list(_sections(text)) if several else []
        if not sections:
            yield "", HistoryError(f"broken TOML: {error}")
        # One broken hand must not take the rest of the file with it.
        for name, first_line, body in sections:
            yield name, _parse_section(body, first_line)
        return
    tables = {name: value for name, value in document.items() if isinstance(value, dict)}
    if "actions" in document or "variant" in document or not tables:
        yield "", document
        if not several:
            return
    yield from tables.items()


def _sections(text: str) -> Iterator[tuple[str, int, str]]:
    lines = text.split("\n")
    starts = [
        (at, match[1].strip("\"'"))
        for at, line in enumerate(lines)
        if (match := _HEADER.match(line)) and "." not in match[1].partition('"')[0]
    ]
    if not starts:
        return
    if any(line.partition("#")[0].strip() for line in lines[: starts[0][0]]):
        starts.insert(0, (-1, ""))
    ends = [at for at, _ in starts[1:]] + [len(lines)]
    for (at, name), end in zip(starts, ends, strict=True):
        yield name, at + 1, "\n".join(lines[at + 1 : end])


def _parse_section(body: str, lines_before: int) -> dict[str, Any] | HistoryError:
    try:
        return tomllib.loads(body)
    except _BROKEN_TOML as error:
        cause = re.sub(r"line (\d+)", lambda at: f"line {int(at[1]) + lines_before}", str(error))
        return HistoryError(f"broken TOML: {cause}")


def record(fields: dict[str, Any]) -> Record:
    if (variant := _field(fields, "variant")) != "NT":
        raise HistoryError(f"variant {variant!r} is not no-limit Texas hold'em ('NT')")
    stacks = [
        None if stack == math.inf else _amount("starting_stacks", stack)
        for stack in _list(fields, "starting_stacks")
    ]
    if not 2 <= len(stacks) <= _MOST_PLAYERS or 0 in stacks:
        raise HistoryError(f"starting_stacks must list 2 to {_MOST_PLAYERS} players with chips")
    antes = _forced_bets(fields, "antes", len(stacks)) if "antes" in fields else []
    small, big, *straddles = _forced_bets(fields, "blinds_or_straddles", len(stacks), signed=True)
    min_bet = _amount("min_bet", fields["min_bet"]) if "min_bet" in fields else max(small, big)
    if min_bet <= 0:
        raise HistoryError("min_bet must be more than 0")
    if not isinstance(trimmed := fields.get("ante_trimming_status", False), bool):
        raise HistoryError("ante_trimming_status must be true or false")
    actions = _field(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(line, str) for line in actions):
        raise HistoryError("actions must be a list of strings")
    # Some files call a big blind's ante trimmed, yet count it in the pot: trimmed, it would be 0.
    for_table = not trimmed or sum(map(bool, antes)) == 1
    return Record(stacks, (small, big), actions, straddles, antes, for_table, min_bet)


def _field(fields: dict[str, Any], name: str) -> object:
    if name not in fields:
        raise HistoryError(f"the field {name} is missing")
    return fields[name]


def _list(fields: dict[str, Any], name: str) -> list[object]:
    values = _field(fields, name)
    if not isinstance(values, list):
        raise HistoryError(f"{name} must be a list")
    return values


def _forced_bets(
    fields: dict[str, Any], name: str, players: int, *, signed: bool = False
) -> list[Amount]:
    """One for each player."""
    bets = [_amount(name, value, signed=signed) for value in _list(fields, name)]
    if any(bets[players:]):
        raise HistoryError(f"{name} lists more than the hand's {players} players")
    return [*bets, *[0] * players][:players]


def _amount(name: str, value: object, *, signed: bool = False) -> Amount:
    least = -_VAST if signed else 0
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value < _VAST:
        raise HistoryError(f"{name} has {value!r}, which is not an amount")
    return value if isinstance(value, int) else exact(str(value))
