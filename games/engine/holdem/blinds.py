from collections.abc import Sequence

HANDS_PER_LEVEL = {"slow": 10, "normal": 6, "fast": 3}

#: By level. After the last they double.
SMALL_BLINDS = (10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000)


def blinds_for(
    hand_no: int, hands_per_level: int, small_blinds: Sequence[int] = SMALL_BLINDS
) -> tuple[int, int]:
    level = (hand_no - 1) // hands_per_level
    doublings = max(0, level - len(small_blinds) + 1)
    small = small_blinds[level - doublings] << doublings
    return small, 2 * small


def hands_until_rise(hand_no: int, hands_per_level: int) -> int:
    """1 means that the next hand has higher blinds."""
    return hands_per_level - (hand_no - 1) % hands_per_level
