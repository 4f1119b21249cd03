"""Hold'em hands written out in a line, at 100 big blinds."""

from games.engine.holdem.phh import reading


def fields(holes, play):
    holes = holes.split()
    deals = [f"d dh p{number} {hole}" for number, hole in enumerate(holes, start=1)]
    return {
        "variant": "NT",
        "blinds_or_straddles": [50, 100],
        "starting_stacks": [10_000] * len(holes),
        "actions": deals + play.split(", "),
    }


def record(holes, play):
    return reading.record(fields(holes, play))
