"""A tree as rows of arrays: one for each of a player's moves in a stage."""

from dataclasses import dataclass, field

from games.engine.holdem.solver.shape import Choice, Deal, Node, Path


@dataclass(eq=False)
class _Row:
    """A move of one player's, or at depth 0 a way into the stage."""

    depth: int
    parent: "_Row | None"
    #: Shared by the moves of one choice.
    choice: object = field(default_factory=object)
    at: int = 0


class Layout:
    """The tree as rows, by stage and player."""

    def __init__(self, root: Node, stages: int) -> None:
        self.rows: list[list[list[_Row]]] = [[[], []] for _ in range(stages)]
        #: Their own row, the rival's, the kind of outcome and how much of it.
        self.pay: list[list[list[tuple[_Row, _Row, int, float]]]] = [[[], []] for _ in self.rows]
        self._choices: dict[Path, tuple[int, list[_Row], _Row]] = {}
        self._walk(Deal(root), -1, [_Row(0, None)] * 2, ())
        for rows in (rows for players in self.rows for rows in players):
            rows.sort(key=lambda row: row.depth)
            for at, row in enumerate(rows):
                row.at = at
        #: In the first stage: who chooses, the rows of their moves, and that of the rival's last.
        self.choices = {
            path: (player, slice(moves[0].at, moves[-1].at + 1), last.at)
            for path, (player, moves, last) in self._choices.items()
        }

    def _walk(self, node: Node, stage: int, last: list[_Row], path: Path) -> None:
        if isinstance(node, Choice):
            self._choose(node, stage, last, path)
            return
        for kind, stake in enumerate(node.stakes):
            if stake:
                self.pay[stage][0].append((last[0], last[1], kind, stake))
                self.pay[stage][1].append((last[1], last[0], kind, -stake))
        if isinstance(node, Deal):
            ways_in = [_Row(0, row) for row in last]
            for rows, row in zip(self.rows[stage + 1], ways_in, strict=True):
                rows.append(row)
            self._walk(node.then, stage + 1, ways_in, path)

    def _choose(self, node: Choice, stage: int, last: list[_Row], path: Path) -> None:
        own, rival = last[node.player], last[1 - node.player]
        choice = object()
        moves = [_Row(own.depth + 1, own, choice) for _ in node.branches]
        self.rows[stage][node.player] += moves
        if not stage:
            self._choices[path] = node.player, moves, rival
        for at, (move, branch) in enumerate(zip(moves, node.branches, strict=True)):
            self._walk(branch, stage, [rival, move] if node.player else [move, rival], (*path, at))
