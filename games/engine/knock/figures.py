"""What Knock Poker counts of a player's hands."""

from pathlib import Path

from games.engine.figures.scorebook import Events, Figure, Gain, Leak, Marks, Scorebook

_FIGURES = (
    Figure("loses", "Hands lost", "Ending a hand with a life lost, or two.", "hands"),
    Figure(
        "knocks",
        "Hands knocked",
        "Being the one who knocks, which leaves everyone else one last turn.",
        "hands",
        too_high=Leak(
            "You knock too soon",
            "Everyone gets one more swap after a knock, and you get none. Wait for a hand that "
            "will still beat somebody’s then.",
        ),
        too_low=Leak(
            "You wait too long to knock",
            "You need only not be worst, and every turn helps whoever is. Knock once your hand "
            "is safe, without waiting for it to be best.",
        ),
    ),
    Figure(
        "backfires",
        "Knocks that backfired",
        "Knocking and then having the worst hand, which costs two lives.",
        "knocks",
        too_high=Leak(
            "You knock on hands that are too weak",
            "A lost knock costs double. Ask more of your hand when few are left or a rank is wild.",
        ),
    ),
    Figure(
        "caught",
        "Caught by a knock",
        "Having the worst hand after someone else has knocked.",
        "knocks by others",
        too_high=Leak(
            "A knock catches you unready",
            "The hand can end at any turn. Take the swap that makes a pair or three of a kind "
            "now, before chasing a straight or a flush.",
        ),
    ),
    Figure(
        "swaps_blind",
        "Blind swaps",
        "Trading the whole hand for the board while it is still face down.",
        "chances",
        too_high=Leak(
            "You swap blind too often",
            "With no wilds, half of all unseen hands lack even a pair. Keep a high pair or better.",
        ),
        too_low=Leak(
            "You hold on to poor first hands",
            "Five unseen cards make a pair about half the time. Swap blind when you have nothing.",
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
        "Lives saved",
        "An even share of the lives lost in each hand, less one’s own.",
        "lives",
    ),
    figures=_FIGURES,
    sizes=(2, 4, 9),
    hards_file=Path(__file__).with_name("hard_figures.json"),
)
