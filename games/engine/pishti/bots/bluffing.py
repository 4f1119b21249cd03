"""When to bluff a pishti and when to challenge one.

A claim is a small game of its own, solved here from the cards that everyone has seen. The
answerer challenges with the hands that hold most of the rank, until a bluff only breaks even. The
claimant bluffs until the last of those challenges only breaks even. Both then lean against
whatever the other has been seen to do too much.
"""

from collections.abc import Callable, Iterator
from math import comb
from typing import NamedTuple, TypeAlias

from games.engine.cards import DECK, Card
from games.engine.game import Action, Sight
from games.engine.pishti import scoring
from games.engine.pishti.playing import matches
from games.engine.pishti.state import JACK
from games.engine.pishti.view import View

Bot: TypeAlias = Callable[[Sight[View]], Action]
Chance: TypeAlias = Callable[[Sight[View]], float]

#: In points: taking the two cards, and leaving the next player an empty table.
PILE = 2.0
#: Of sound players: the true share of their claims, how often they bluff when they have no match,
#: and how often they challenge.
_TRUE, _BLUFFS, _CHALLENGES = 0.75, 0.07, 0.3
#: Whoever lays a lone card is this much likelier than chance to hold another of its rank.
_PAIRED = 3.0
#: In prizes, the gain at which a challenge, or a bluff, is always made.
_SURE_CHALLENGE, _SURE_BLUFF = 0.8, 2.0


class _Holding(NamedTuple):
    """The weight of an answerer's holding, with and without a match in the claimant's hand."""

    true: float
    false: float


class Dare:
    """The claim that could be made now, or that has just been."""

    def __init__(self, view: View, gone: list[Card]) -> None:
        """`gone` is what is remembered of the view's."""
        assert view.seat is not None
        seats, made = len(view.hand_sizes), view.claimant is not None
        claimant = view.seat if view.claimant is None else view.claimant
        answerer = (claimant + 1) % seats
        self._view, self._rank = view, view.pile[0][0]
        self._claimant, self._answerer = view.records[claimant], view.records[answerer]
        self._unshown = sum(each.seat == claimant for each in view.believed)
        self.prize = scoring.pishti_points(view.pile[0])
        #: What a rival's point costs, against one's own.
        self.rival = 1 / (len(view.sides) - 1)
        self._holdings = _holdings(view, gone, view.hand_sizes[claimant] + made, answerer)
        self._bluffs, self._challenges = self._solve()

    def if_bluffed(self) -> tuple[float, float]:
        """The chance that a bluff is challenged, and what it gains over playing face up."""
        counted_out = not any(each.true for each in self._holdings)
        caught = 1.0 if counted_out else min(1.0, self._break_even * self._keenness)
        return caught, (1 - caught) * (self.prize + PILE) - caught * 2 * self.prize * self.rival

    def if_true(self) -> float:
        """The chance that a true claim is challenged."""
        return min(1.0, _CHALLENGES * self._keenness)

    def bluffs(self) -> float:
        lean = self.if_bluffed()[1] / (_SURE_BLUFF * self.prize)
        return _clipped(self._bluffs + lean * abs(lean) * 2)

    def if_challenged(self) -> tuple[float, float]:
        """For the answerer: the chance that it is a bluff, and what a challenge gains."""
        true, false = self._holdings[self._held]
        record, doubtful = self._claimant, (1 - _TRUE) * self._unshown
        bluffs = record.bluffs + doubtful
        habit = (1 + bluffs) / (1 + _BLUFFS * (bluffs + record.passes))
        false *= _clipped(self._bluffs * min(habit, 1) + _BLUFFS * max(habit - 1, 0))
        chance = false / (true + false) if true else 1.0
        return chance, chance * self._catching - (1 - chance) * self.prize * self.rival

    @property
    def worth_challenging(self) -> float:
        """The chance of a bluff from which a challenge pays."""
        return self.prize * self.rival / (self.prize * self.rival + self._catching)

    def challenges(self) -> float:
        lean = self.if_challenged()[1] / (_SURE_CHALLENGE * self.prize)
        return _clipped(self._challenges[self._held] + lean)

    @property
    def _held(self) -> int:
        """How many of the rank the answerer alone knows to be out of the claimant's hand."""
        view = self._view
        return min(3, sum(card[0] == self._rank for card in view.hand + view.buried))

    @property
    def _keenness(self) -> float:
        """The answerer's challenges for each of a sound player's."""
        return (2 + self._answerer.challenges) / (2 + _CHALLENGES * self._answerer.answers)

    @property
    def _catching(self) -> float:
        """What a challenge gains over believing, when it is a bluff."""
        return 2 * self.prize + (self.prize + PILE) * self.rival

    @property
    def _break_even(self) -> float:
        return (self.prize + PILE) / (self.prize + PILE + 2 * self.prize * self.rival)

    def _solve(self) -> tuple[float, list[float]]:
        """How often to bluff, and by the answerer's holding how often to challenge."""
        challenges = [1.0] * len(self._holdings)
        wanted = self._break_even * sum(each.false for each in self._holdings)
        for held, (true, false) in reversed(list(enumerate(self._holdings))):
            if false > wanted:
                bluffs = self.prize * self.rival / self._catching * true / false
                challenges[: held + 1] = [*[0.0] * held, wanted / false if bluffs < 1 else 0.0]
                return min(bluffs, 1.0), challenges
            wanted -= false
        return 0.0, [0.0] * len(challenges)


def _holdings(view: View, gone: list[Card], claimant_holds: int, answerer: int) -> list[_Holding]:
    """By how many of the rank the answerer holds."""
    rank, size = view.pile[0][0], view.hand_sizes[answerer]
    unseen = len(DECK) - 1 - len(view.gone) - len(view.believed)
    laid_it = len(view.hand_sizes) == 2
    holdings = []
    for held in range(4):
        true = false = 0.0
        for out, chance in _still_out(view, gone, rank):
            if held <= min(out, size) and size - held <= unseen - out:
                weight = chance * comb(out, held) * comb(unseen - out, size - held)
                weight *= _PAIRED if held and laid_it else 1
                rest = unseen - size
                none = comb(rest - (out - held), claimant_holds) / comb(rest, claimant_holds)
                true, false = true + weight * (1 - none), false + weight * none
        holdings.append(_Holding(true, false))
    return holdings


def _still_out(view: View, gone: list[Card], rank: str) -> Iterator[tuple[int, float]]:
    """How many of the rank may be left, with the chance. A believed claim probably used one."""
    out = 3 - sum(card[0] == rank for card in gone)
    claims = sum(each.on[0] == rank for each in view.believed)
    for used in range(min(claims, out) + 1):
        yield out - used, comb(claims, used) * _TRUE**used * (1 - _TRUE) ** (claims - used)


def _clipped(chance: float) -> float:
    return min(1.0, max(0.0, chance))


def daring(play: Bot, bluffs: Chance, challenges: Chance) -> Bot:
    """A bot that picks its cards by `play`, and claims and answers by these chances."""

    def choose(sight: Sight[View]) -> Action:
        view = sight.view
        if view.claimant is not None:
            return {"kind": "challenge" if sight.rng.random() < challenges(sight) else "believe"}
        played = play(sight)
        if not may_claim(sight):
            return played
        # Worked out whatever it holds, so that its time tells nothing.
        dares = sight.rng.random() < bluffs(sight)
        liking = [played["card"], *view.hand]
        card = min(liking, key=lambda card: (not matches(card, view.pile), card[0] == JACK))
        return {"kind": "claim", "card": card} if dares or matches(card, view.pile) else played

    return choose


def may_claim(sight: Sight[View]) -> bool:
    return any(entry["kind"] == "claim" for entry in sight.legal)
