from collections.abc import Sequence

HANDS_PER_LEVEL = {"slow": 10, "normal": 6, "fast": 3}

#: By level. After the last they double.
SMALL_BLINDS = (10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000)
#: By then no stack covers them. A clock left running would otherwise double them without end.
_MOST_DOUBLINGS = 20


def schedule(first: int, usual: Sequence[int] = SMALL_BLINDS) -> list[int]:
    """Small blinds that start at `first`, and go on by the usual steps or by tens of them."""
    scale = 10 ** max(0, len(str(first)) - 2)
    steps = (scale * step for step in (2, 3, 5, *usual))
    return [first, *(step for step in steps if step >= 1.3 * first)]


def blinds_at(level: int, small_blinds: Sequence[int]) -> tuple[int, int]:
    doublings = max(0, level - len(small_blinds))
    small = small_blinds[level - 1 - doublings] << min(doublings, _MOST_DOUBLINGS)
    return small, 2 * small


def level_of(hand_no: int, hands_per_level: int) -> int:
    return (hand_no - 1) // hands_per_level + 1


def blinds_for(
    hand_no: int, hands_per_level: int, small_blinds: Sequence[int] = SMALL_BLINDS
) -> tuple[int, int]:
    return blinds_at(level_of(hand_no, hands_per_level), small_blinds)


def hands_until_rise(hand_no: int, hands_per_level: int) -> int:
    """1 means that the next hand has higher blinds."""
    return hands_per_level - (hand_no - 1) % hands_per_level
