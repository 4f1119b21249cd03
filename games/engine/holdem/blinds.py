HANDS_PER_LEVEL = {"slow": 10, "normal": 6, "fast": 3}

_SMALL_BLINDS = (10, 15, 25, 50, 75, 100, 150, 200, 300, 400, 600, 1000)


def blinds_for(hand_no: int, hands_per_level: int) -> tuple[int, int]:
    level = (hand_no - 1) // hands_per_level
    doublings = max(0, level - len(_SMALL_BLINDS) + 1)
    small = _SMALL_BLINDS[level - doublings] << doublings
    return small, 2 * small


def hands_until_rise(hand_no: int, hands_per_level: int) -> int:
    """1 means that the next hand has higher blinds."""
    return hands_per_level - (hand_no - 1) % hands_per_level
