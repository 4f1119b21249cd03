"""What Knock Poker counts of a player's hands."""

from pathlib import Path

from games.engine.figures.scorebook import Events, Figure, Gain, Leak, Marks, Scorebook
from wording import N_

_FIGURES = (
    Figure("loses", N_("Hands lost"), N_("Ending a hand with a life lost, or two."), N_("hands")),
    Figure(
        "knocks",
        N_("Hands knocked"),
        N_("Being the one who knocks, which leaves everyone else one last turn."),
        N_("hands"),
        too_high=Leak(
            N_("You knock too soon"),
            N_(
                "Everyone gets one more swap after a knock, and you get none. Wait for a hand that "
                "will still beat somebody’s then."
            ),
        ),
        too_low=Leak(
            N_("You wait too long to knock"),
            N_(
                "You need only not be worst, and every turn helps whoever is. Knock once your hand "
                "is safe, without waiting for it to be best."
            ),
        ),
    ),
    Figure(
        "backfires",
        N_("Knocks that backfired"),
        N_("Knocking and then having the worst hand, which costs two lives."),
        N_("knocks"),
        too_high=Leak(
            N_("You knock on hands that are too weak"),
            N_(
                "A lost knock costs double. Ask more of your hand when few are left or a "
                "rank is wild."
            ),
        ),
    ),
    Figure(
        "caught",
        N_("Caught by a knock"),
        N_("Having the worst hand after someone else has knocked."),
        N_("knocks by others"),
        too_high=Leak(
            N_("A knock catches you unready"),
            N_(
                "The hand can end at any turn. Take the swap that makes a pair or three of a kind "
                "now, before chasing a straight or a flush."
            ),
        ),
    ),
    Figure(
        "swaps_blind",
        N_("Blind swaps"),
        N_("Trading the whole hand for the board while it is still face down."),
        N_("chances"),
        too_high=Leak(
            N_("You swap blind too often"),
            N_(
                "With no wilds, half of all unseen hands lack even a pair. Keep a high "
                "pair or better."
            ),
        ),
        too_low=Leak(
            N_("You hold on to poor first hands"),
            N_(
                "Five unseen cards make a pair about half the time. Swap blind when you "
                "have nothing."
            ),
        ),
    ),
)


def _mark(hand: Events, seat: int) -> Marks:
    seats = hand[0]["seats"]
    losses = {event["seat"]: event["lives"] for event in hand if event["kind"] == "lose"}
    if seat not in seats or not losses:
        return
    lost = losses.get(seat, 0)
    yield "lives_saved", sum(losses.values()) / len(seats) - lost
    yield "loses", lost > 0

    knock = next((event for event in hand if event["kind"] == "knock"), None)
    yield "knocks", bool(knock and knock["seat"] == seat)
    if knock:
        yield "backfires" if knock["seat"] == seat else "caught", lost > 0
    for event in hand:
        if event["kind"] in ("blind_swap", "pass") and event["seat"] == seat:
            yield "swaps_blind", event["kind"] == "blind_swap"


SCOREBOOK = Scorebook(
    opener="hand",
    players=lambda hand: len(hand[0]["seats"]),
    mark=_mark,
    gain=Gain(
        "lives_saved",
        N_("Lives saved"),
        N_("An even share of the lives lost in each hand, less one’s own."),
        N_("lives"),
    ),
    figures=_FIGURES,
    sizes=(2, 4, 9),
    hards_file=Path(__file__).with_name("hard_figures.json"),
)
