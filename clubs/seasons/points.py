"""The formula. templates/clubs/seasons/formula.html says it in words."""

from collections.abc import Sequence

from clubs.models import Footing, Placing

FOR_FINISHING = 1
FOR_EACH_BEATEN = 2
FOR_EACH_TIE = 1


def award(placings: Sequence[Placing]) -> None:
    """Fill in `contested` and `points`. Only members on different sides are each other's rivals."""
    field = [
        (each, each.place) for each in placings if each.footing == Footing.MEMBER and each.place
    ]
    for own, place in field:
        rivals = [theirs for other, theirs in field if other.side != own.side]
        own.contested = bool(rivals)
        # People come and go in a ring game, and buy what chips they like, so a place proves little.
        if rivals and own.net is None:
            own.points = earned(place, rivals, finished=not own.forfeited)


def earned(place: int, rivals: Sequence[int], *, finished: bool = True) -> int:
    """`rivals` are their places."""
    beaten = sum(place < theirs for theirs in rivals)
    return FOR_FINISHING * finished + FOR_EACH_BEATEN * beaten + FOR_EACH_TIE * rivals.count(place)
