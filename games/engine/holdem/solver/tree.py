"""The bets that two players may make in a round, as a tree for the solver.

Player 0 is the one who is first after the flop. Stakes are in pots as the tree starts.
"""

from functools import lru_cache
from typing import NamedTuple

from games.engine.holdem.bots import norms
from games.engine.holdem.bots.turn import rounded
from games.engine.holdem.following import Deed, Spot
from games.engine.holdem.solver.blueprint import Flop
from games.engine.holdem.solver.shape import Choice, Deal, End, Node, Path

#: By board cards and then by raises so far, in pots. After these there is only all in.
_SIZES: dict[int, tuple[tuple[float, ...], ...]] = {
    0: ((0.7,), (1.2,), (0.6,)),
    3: ((0.33, 0.75), (0.7,)),
    4: ((0.4, 0.85), (0.7,)),
    5: ((0.35, 0.75, 1.4), (0.8,)),
}
_OVER_A_LIMP = (1.3,)
#: At no more than so many big blinds, the first raise is this much of its usual size.
_SHALLOW, _SHALLOW_SHARE = 20, 0.7
#: By board cards, the most pots for which all in is among the sizes, and when there is no other.
_ALL_IN_WITHIN, _LAST_ALL_IN_WITHIN = {0: 9.0, 3: 2.0, 4: 2.5, 5: 5.0}, 10.0
#: By board cards, the one bet that stands for all those after the last card has come.
_LAST_BET = {3: 1.5, 4: 0.8}
#: A real raise is taken for one in the tree if neither is larger than this many times the other.
_NEAR = 1.15


class Move(NamedTuple):
    #: "fold", "call" (or check) or "raise" (or bet).
    kind: str
    #: What a raise adds, as a share of the pot once called.
    size: float = 0.0
    all_in: bool = False

    @classmethod
    def of(cls, deed: Deed) -> "Move":
        if deed.kind != "raise":
            return cls(deed.kind)
        return raise_by(deed.spot, round(deed.size * _pot(deed.spot)))

    def chips(self, spot: Spot) -> int:
        return _left(spot) if self.all_in else min(round(self.size * _pot(spot)), _left(spot))


FOLD, CALL = Move("fold"), Move("call")


class Fork(NamedTuple):
    """A turn in this round."""

    path: Path
    player: int
    spot: Spot
    moves: tuple[Move, ...]


class Tree(NamedTuple):
    root: Node
    #: Each before those that follow from it.
    forks: tuple[Fork, ...]
    #: Before the flop. Each has a kind of outcome, after those of a fold and a showdown.
    flops: tuple[Flop, ...]

    def fork(self, path: Path) -> Fork:
        return next(each for each in self.forks if each.path == path)


@lru_cache(maxsize=256)
def grow(start: Spot, player: int, made: tuple[Move, ...] = ()) -> tuple[Tree, Path]:
    """The usual sizes and any other that was really bet, with the path of the moves made."""
    grower = _Grower(_pot(start), made)
    root = grower.choice(start, player, ())
    return Tree(root, tuple(grower.forks), tuple(grower.flops)), grower.path


def raise_by(spot: Spot, chips: int) -> Move:
    chips = min(max(1, chips), _left(spot))
    return Move("raise", chips / _pot(spot), chips == _left(spot))


class _Grower:
    def __init__(self, unit: int, made: tuple[Move, ...]) -> None:
        self.unit, self.made = unit, made
        self.forks: list[Fork] = []
        self.flops: list[Flop] = []
        self.path: Path = ()

    def choice(self, spot: Spot, player: int, path: Path) -> Node:
        moves = [*[FOLD] * (spot.to_call > 0), CALL, *_raises(spot)]
        if path == self.path and len(path) < len(self.made):
            self.path = (*path, _place_of(self.made[len(path)], moves, spot))
        self.forks.append(Fork(path, player, spot, tuple(moves)))
        branches = [self._branch(spot, player, move, (*path, at)) for at, move in enumerate(moves)]
        return Choice(player, tuple(branches))

    def _branch(self, spot: Spot, player: int, move: Move, path: Path) -> Node:
        if move.kind == "fold":
            return self._folded(spot, player)
        after = _after(spot, move)
        if move.kind == "raise" or spot.behind:
            return self.choice(after, 1 - player, path)
        if spot.street == 5 or not _left(after):
            return self._shown(after)
        half = after.pot / 2 / self.unit
        if spot.street:
            return Deal(self._last_round(after, 0), (0.0, 0.0, half))
        self.flops.append(Flop(_left(after) / after.pot, self._shares(path)))
        return End((0.0, half, *[0.0] * (len(self.flops) - 1), 2 * half))

    def _shares(self, path: Path) -> tuple[float, ...]:
        shares = [1.0, 1.0]
        for fork in self.forks:
            if len(fork.path) < len(path) and fork.path == path[: len(fork.path)]:
                folds, raises = norms.usual(fork.spot)
                raised = fork.moves[path[len(fork.path)]].kind == "raise"
                # A range that calls is narrow, but only for the hands that it folds is it strong.
                shares[fork.player] *= max(0.05, raises if raised else 1 - folds)
        return tuple(shares)

    def _last_round(self, spot: Spot, player: int) -> Node:
        facing = _after(spot, raise_by(spot, round(_LAST_BET[spot.street] * spot.pot)))
        answers = self._folded(facing, 1 - player), self._shown(facing)
        checked = self._shown(spot) if player else self._last_round(spot, 1)
        return Choice(player, (checked, Choice(1 - player, answers)))

    def _folded(self, spot: Spot, player: int) -> End:
        lost = (spot.pot - spot.to_call) / 2 / self.unit
        return End((lost if player else -lost,))

    def _shown(self, spot: Spot) -> End:
        return End((0.0, _pot(spot) / 2 / self.unit))


def _pot(spot: Spot) -> int:
    """Once called."""
    return spot.pot + spot.to_call


def _left(spot: Spot) -> int:
    """To bet, once called."""
    return round(spot.depth * spot.big_blind) - spot.to_match


def _after(spot: Spot, move: Move) -> Spot:
    """What the other then faces."""
    chips = move.chips(spot)
    return spot._replace(
        pot=_pot(spot) + chips,
        to_match=spot.to_match + chips,
        to_call=chips,
        raises=spot.raises + (chips > 0),
        callers=int(not chips and spot.to_call > 0),
        behind=0,
        risked=max(1, spot.to_call + chips),
        aimed_at=spot.pot,
        duty=1.0,
        jammed_into=0,
        initiative=int(not chips and spot.initiative < 0),
        may_raise=chips < _left(spot),
        before_raiser=False,
    )


def _raises(spot: Spot) -> list[Move]:
    # Leading into the raiser gains next to nothing, and leaving it out halves the tree.
    if not spot.may_raise or spot.before_raiser:
        return []
    pot, left, by_raises = _pot(spot), _left(spot), _SIZES[spot.street]
    sizes = by_raises[spot.raises] if spot.raises < len(by_raises) else ()
    if not (spot.street or spot.to_call):
        sizes = _OVER_A_LIMP
    if not (spot.street or spot.raises) and spot.depth <= _SHALLOW:
        sizes = (_SHALLOW_SHARE * sizes[0],)
    least = max(spot.big_blind, spot.to_call)
    wanted = {max(least, rounded(size * pot, spot.big_blind)) for size in sizes}
    # With half the stack in, there is no folding later.
    kept = {chips for chips in wanted if chips < left / 2}
    within = _ALL_IN_WITHIN[spot.street] if sizes else _LAST_ALL_IN_WITHIN
    if kept != wanted or left <= within * pot:
        kept.add(left)
    return [raise_by(spot, chips) for chips in sorted(kept)]


def _place_of(made: Move, moves: list[Move], spot: Spot) -> int:
    """Among these moves, which gain one if none is near."""

    def ratio(move: Move) -> float:
        sized = made.size and not made.all_in
        return max(move.size / made.size, made.size / move.size) if sized else 1.0

    alike = [move for move in moves if (move.kind, move.all_in) == (made.kind, made.all_in)]
    if alike and ratio(nearest := min(alike, key=ratio)) <= _NEAR:
        return moves.index(nearest)
    if made.kind == "raise" and not made.all_in:
        # Near sizes leave the tree's stacks a little off, but a bet that left chips must still.
        made = raise_by(spot, min(made.chips(spot), _left(spot) - 1))
    moves.append(raise_by(spot, _left(spot)) if made.all_in else made)
    return len(moves) - 1
