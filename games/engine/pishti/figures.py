"""What Pishti counts of a player's deals."""

from pathlib import Path
from statistics import fmean

from games.engine.cards import Card
from games.engine.figures.scorebook import Events, Figure, Gain, Leak, Marks, Scorebook
from games.engine.pishti import playing, scoring
from games.engine.pishti.state import JACK
from wording import N_

_FIGURES = (
    Figure(
        "pishtis",
        N_("Deals with a pishti"),
        N_("Scoring at least one pishti. Each is worth ten points, or twenty with jacks."),
        N_("deals"),
    ),
    Figure(
        "gives_pishti",
        N_("Pishtis given away"),
        N_("Laying a card on the empty table, and seeing the next player match it for a pishti."),
        N_("lone cards"),
        too_high=Leak(
            N_("You give pishtis away"),
            N_(
                "On an empty table, lay the rank of which you have seen most, counting your own "
                "hand. It is the least likely to be matched."
            ),
        ),
    ),
    Figure(
        "captures",
        N_("Matches taken"),
        N_("Taking the pile when holding a card of the same rank as its top."),
        N_("matches"),
        too_low=Leak(
            N_("You let matches go by"),
            N_(
                "A pile that you leave is usually your rival’s. Check your hand against the top "
                "card before every play."
            ),
        ),
    ),
    Figure(
        "cheap_jacks",
        N_("Jacks spent on no points"),
        N_("Playing a jack by choice, with no scoring card to be seen in the pile."),
        N_("jacks"),
        too_high=Leak(
            N_("You spend jacks cheaply"),
            N_(
                "A jack takes any pile, and nothing from an empty table. Wait more often "
                "for a long "
                "pile, or one with an ace, the two of clubs or the ten of diamonds in it."
            ),
        ),
    ),
    Figure(
        "takes_more",
        N_("Deals won"),
        N_("Scoring more in a deal than the other side."),
        N_("deals"),
    ),
)


def _mark(deal: Events, seat: int) -> Marks:
    tallies = [each for each in deal if each["kind"] == "tally"]
    if not tallies:
        return
    (own,) = (each["points"] for each in tallies if seat in each["seats"])
    others = [each["points"] for each in tallies if seat not in each["seats"]]
    yield "lead", own - fmean(others)
    # Hard's habits were counted with two sides and no claims.
    if len(others) > 1 or any(event["kind"] == "claim" for event in deal):
        return
    yield "takes_more", own > others[0]
    plays = [event for event in deal if event["kind"] == "play"]
    yield "pishtis", any(play["pishti"] for play in plays if play["seat"] == seat)
    yield from _mark_plays(deal, seat)


def _mark_plays(deal: Events, seat: int) -> Marks:
    pile: list[Card] = list(deal[0]["pile"])
    held: list[Card] = []
    laid_alone = False
    for event in deal:
        if event["kind"] == "cards" and event["seat"] == seat:
            held = list(event["cards"])
        if event["kind"] != "play":
            continue
        if laid_alone:
            yield "gives_pishti", event["pishti"] > 0
        card, own = event["card"], event["seat"] == seat
        laid_alone = own and not pile
        # The last card of a round leaves no choice.
        if own and len(held) > 1:
            if any(playing.matches(each, pile) for each in held):
                yield "captures", event["taken"] > 0
            if card[0] == JACK and any(each[0] != JACK for each in held):
                yield "cheap_jacks", not scoring.points(pile)
        if own:
            held.remove(card)
        pile = [] if event["taken"] else [*pile, card]


SCOREBOOK = Scorebook(
    opener="deal",
    players=lambda deal: len({event["seat"] for event in deal if event["kind"] == "play"}),
    mark=_mark,
    gain=Gain(
        "lead",
        N_("Points ahead"),
        N_("Points scored less the other side’s, deal by deal."),
        N_("points"),
    ),
    figures=_FIGURES,
    sizes=(2, 4),
    hards_file=Path(__file__).with_name("hard_figures.json"),
)
