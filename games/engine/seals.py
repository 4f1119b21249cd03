"""Commitments to a shuffled deck, which can be opened one position at a time.

templates/study/fair_deals.html publishes the format, so it cannot change.
"""

import secrets
from collections.abc import Collection
from hashlib import sha256, shake_256
from typing import Any

from games.engine.cards import Card

_SALT_BYTES = 16


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment(deck: list[Card], secret: str) -> str:
    return _digest("".join(_seals(deck, secret)))


def proof(deck: list[Card], secret: str, seen: Collection[Card]) -> dict[str, Any]:
    """Every position's seal, and what is inside those of the cards seen."""
    salts = _salts(deck, secret)
    return {
        "seals": _seals(deck, secret),
        "openings": [
            {"position": position, "card": card, "salt": salts[position]}
            for position, card in enumerate(deck)
            if card in seen
        ],
    }


def _seals(deck: list[Card], secret: str) -> list[str]:
    salts = _salts(deck, secret)
    return [_digest(f"{position}:{card}:{salts[position]}") for position, card in enumerate(deck)]


def _salts(deck: list[Card], secret: str) -> list[str]:
    # Stretched from one secret, which is never given out. No salt tells anything of another.
    stream = shake_256(secret.encode()).digest(_SALT_BYTES * len(deck))
    return [stream[at : at + _SALT_BYTES].hex() for at in range(0, len(stream), _SALT_BYTES)]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
