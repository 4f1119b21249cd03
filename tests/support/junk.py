"""Arbitrary input, much of it near enough to the real thing to get past the first check."""

import json

from hypothesis import strategies as st

#: The same as `st.text()`, which first tries to encode every character there is.
TEXT = st.text(st.characters(exclude_categories=["Cs"]))
_KEYS = st.sampled_from(
    [
        *(
            "turn",
            "action",
            "kind",
            "amount",
            "text",
            "options",
            "seats",
            "seat",
            "member",
            "locked",
        ),
        *("game", "mode", "code", "name", "watch", "player", "regard", "complaint", "details"),
    ]
)
_WORDS = st.sampled_from(["holdem", "practice", "raise", "Ben", "muted", "chat", "\x00", "\ud800"])
_SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | TEXT | _WORDS | st.just(10**40)
VALUES = st.recursive(
    _SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS | TEXT, inner, max_size=3),
    max_leaves=8,
)
FIELDS = st.dictionaries(_KEYS, VALUES, max_size=4)
MONSTERS = st.sampled_from(
    ["[" * 4000, '{"a":' * 1500, "9" * 5000, '"' + '\\"' * 3000, " " * 20_000]
)


def near(sound):
    """JSON texts that are one of these messages with some fields replaced, or anything at all."""
    spoilt = st.builds(lambda base, fields: base | fields, st.sampled_from(sound), FIELDS)
    return st.one_of(
        spoilt.map(json.dumps), spoilt.map(json.dumps), VALUES.map(json.dumps), MONSTERS
    )
