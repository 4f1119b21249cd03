"""What players are told of what staff have done. A sanction's own words are with its model."""

from datetime import date

from django.utils import dateformat

from games.engine.registry import GAMES
from wording import counted, define


def _game(game: str, day: str) -> str:
    played = dateformat.format(date.fromisoformat(day), "j F Y")
    return f"your ranked game of {GAMES[game].name} on {played}"


def _amounts(coins: int, gems: int) -> str:
    units = {"coin": coins, "gem": gems}
    return " and ".join(counted(amount, unit, "+,") for unit, amount in units.items() if amount)


def _by_staff(done: str) -> str:
    return f"An administrator has {done}. Reason: {{reason}}"


define(
    "staff",
    {
        "game": _game,
        "game_name": lambda game: GAMES[game].name,
        "amounts": _amounts,
        "warning_lifted": _by_staff("withdrawn a warning to you"),
        "mute_lifted": _by_staff("lifted your mute, so you can chat again"),
        "suspension_lifted": _by_staff("lifted your suspension"),
        "name_reset_lifted": _by_staff("withdrawn the reset of your name, so it is not barred"),
        "name_given_back": _by_staff("given you your name back: you are {name} again"),
        "sanction_withdrawn": _by_staff("withdrawn one sanction on you, though another stands"),
        "adjusted": _by_staff("changed your balance by {amounts}"),
        "adjustment_undone": _by_staff("undone a change to your balance, which means {amounts}"),
        "table_closed": _by_staff("closed your table of {game}, and that game does not count"),
        "club_renamed": _by_staff("renamed your club “{former}” to “{name}”"),
        "club_cleared": _by_staff("removed something that was written in your club “{name}”"),
        "club_closed": _by_staff("closed your club “{name}”"),
        "club_reopened": _by_staff("reopened your club “{name}”"),
        "tournament_renamed": _by_staff("renamed your tournament “{former}” to “{name}”"),
        "tournament_closed": _by_staff("closed the tournament “{name}”, and it does not count"),
        "voided": _by_staff("voided {game}. It no longer counts for your rating, now {rating}"),
        "reinstated": _by_staff("reinstated {game}. It counts again for your rating, now {rating}"),
        "made_moderator": _by_staff("made you a moderator. Staff work at /admin/"),
        "made_player": _by_staff("ended your role as a moderator"),
        "report_upheld": "Staff have acted on your report about {name}. Thank you.",
        "report_dismissed": "Staff have read your report about {name}, and are taking no action.",
    },
)
