from collections.abc import Iterator
from typing import Any

from games.engine.feats import Feat, Showpiece, Story
from games.engine.holdem.following import board_of
from games.engine.poker.ranking import Category, best_five, strength
from games.engine.poker.showpieces import showpiece
from wording import N_


def _awards(story: Story) -> list[dict[str, Any]]:
    awards = [event["award"] for event in story.events if event["kind"] == "award"]
    return [award for award in awards if story.seat in award["winners"]]


def _showed(story: Story, least: Category) -> bool:
    for hand in story.split("hand"):
        board = board_of(hand.events)
        if any(strength(board + shown["cards"])[0] >= least for shown in hand.own("show")):
            return True
    return False


def showpieces(story: Story) -> Iterator[Showpiece]:
    for hand in story.split("hand"):
        board = board_of(hand.events)
        # A game may be called off between turning up the cards and the river.
        if len(board) == 5:
            yield from (showpiece(best_five(each["cards"] + board)) for each in hand.own("show"))


FEATS = (
    Feat(
        "full_house",
        N_("A Full House"),
        N_("Show a full house or better"),
        2,
        lambda story: _showed(story, Category.FULL_HOUSE),
        contested=False,
    ),
    Feat(
        "quads",
        N_("All Four"),
        N_("Show four of a kind or better"),
        6,
        lambda story: _showed(story, Category.FOUR_OF_A_KIND),
        contested=False,
    ),
    Feat(
        "big_pot",
        N_("Rake It In"),
        N_("Win a pot of 4,000 or more"),
        3,
        lambda story: any(award["amount"] >= 4000 for award in _awards(story)),
    ),
    Feat(
        "six",
        N_("Chip Leader"),
        N_("Win at a table of six or more"),
        4,
        lambda s: s.won and s.seats >= 6,
    ),
)
