"""What hold'em counts of a player's hands."""

from itertools import chain
from pathlib import Path

from games.engine.figures.scorebook import Events, Figure, Gain, Leak, Marks, Scorebook
from games.engine.holdem import tendencies
from games.engine.holdem.bots.luck import all_in_luck
from games.engine.holdem.following import follow
from wording import N_

#: In big blinds. With less it is right to go all in or fold, which says nothing of a style.
#: The scorebook's note gives this figure.
_SHORT_STACK = 15

_FIGURES = (
    Figure(
        "plays",
        N_("Hands played"),
        N_("Calling or raising before the flop. Posting a blind is not playing."),
        N_("hands"),
        too_high=Leak(
            N_("You play too many hands"),
            N_(
                "Weak cards make second-best hands, which lose the big pots. Fold more before the "
                "flop, most of all when many players are still to act."
            ),
        ),
        too_low=Leak(
            N_("You play too few hands"),
            N_("The blinds eat your stack while you wait. Open more hands on and near the button."),
        ),
    ),
    Figure(
        "raises",
        N_("Hands raised"),
        N_("Raising before the flop. A strong player raises most of the hands that they play."),
        N_("hands"),
        too_high=Leak(
            N_("You raise too many hands"),
            N_("Those who call or raise back will mostly have you beaten. Give up the weakest."),
        ),
        too_low=Leak(
            N_("You raise too seldom"),
            N_(
                "A call can only win with the best hand, and a raise can also win at once. If you "
                "are first in and the hand is worth playing, raise."
            ),
        ),
    ),
    Figure(
        "big_blind_folds",
        N_("Big blind given up"),
        N_("Folding the big blind to one raise that nobody has called."),
        N_("raises"),
        too_high=Leak(
            N_("You give up your big blind too easily"),
            N_(
                "Part of the price is already paid. Call a small raise with most suited or "
                "connected cards."
            ),
        ),
    ),
    Figure(
        "continuation_bets",
        N_("Flop bet after raising"),
        N_("Betting the flop, having made the last raise before it, when nobody has bet."),
        N_("flops"),
        too_low=Leak(
            N_("You give up on the flop"),
            N_("Most flops miss your rival too. After raising, a small bet often takes the pot."),
        ),
    ),
    Figure(
        "shows_down",
        N_("Went to showdown"),
        N_("Staying to the end, having seen the flop."),
        N_("flops"),
        too_high=Leak(
            N_("You call down too often"),
            N_(
                "Big bets on the turn and river are seldom bluffs. Let weak pairs and "
                "missed draws go."
            ),
        ),
        too_low=Leak(
            N_("You fold too often after the flop"),
            N_(
                "Anyone who bets can push you out. Stay in with pairs and good draws at a "
                "fair price."
            ),
        ),
    ),
    Figure(
        "wins_showdown",
        N_("Won at showdown"),
        N_("Taking all or part of a pot once the cards are turned up."),
        N_("showdowns"),
        too_low=Leak(
            N_("You reach showdowns with the worse hand"),
            N_(
                "Before you call on the river, name a worse hand that would have bet that way. If "
                "you cannot, fold."
            ),
        ),
    ),
)
_KEYS = {figure.key for figure in _FIGURES}


def _mark(hand: Events, seat: int) -> Marks:
    stack, big_blind = hand[0]["stacks"][seat], hand[0]["blinds"][1]
    awards = [event["award"] for event in hand if event["kind"] == "award"]
    if not (stack and awards):
        return
    ((betting, deeds),) = follow(hand)
    showdown = betting.live if len(betting.live) > 1 else []
    taken = sum(
        each["shares"][each["winners"].index(seat)] for each in awards if seat in each["winners"]
    )
    won = betting.stacks[seat] + taken - stack
    luck = all_in_luck(hand)[seat] if seat in showdown else 0
    yield "won", won / big_blind
    yield "won_by_odds", (won - luck) / big_blind

    if stack < _SHORT_STACK * big_blind:
        return
    big_blind_seat = next(event["seat"] for event in hand if event.get("deed") == "big_blind")
    chances = chain(
        tendencies.before_the_flop(deeds, big_blind_seat),
        tendencies.on_the_flop(deeds),
        tendencies.to_the_showdown(deeds, showdown),
    )
    yield from ((key, done) for whose, key, done in chances if whose == seat and key in _KEYS)
    if seat in showdown:
        yield "wins_showdown", taken > 0


SCOREBOOK = Scorebook(
    opener="hand",
    players=lambda hand: sum(stack > 0 for stack in hand[0]["stacks"]),
    mark=_mark,
    gain=Gain(
        "won",
        N_("Chips won"),
        N_(
            "In big blinds, so that all stakes weigh the same. The luck-adjusted line pays every "
            "all-in by its odds, whatever cards came, and is the better guide."
        ),
        N_("big blinds"),
        adjusted="won_by_odds",
    ),
    figures=_FIGURES,
    sizes=(2, 3, 6, 9),
    hards_file=Path(__file__).with_name("hard_figures.json"),
    note=N_("Hands begun with under 15 big blinds count only towards chips won."),
)
