"""What players are told of what staff have done. A sanction's own words are with its model."""

from datetime import date

from django.utils import dateformat

from games.engine.registry import GAMES
from wording import N_, Wording, _, all_of, define, n_


def _game(game: str, day: str) -> str:
    played = dateformat.format(date.fromisoformat(day), _("j F Y"))
    return _("your ranked game of {game} on {day}", game=_(GAMES[game].name), day=played)


def _amounts(coins: int, gems: int) -> str:
    said = [n_("{count:+,} coin", "{count:+,} coins", coins)] if coins else []
    said += [n_("{count:+,} gem", "{count:+,} gems", gems)] if gems else []
    return all_of(said) if said else ""


def _by_staff(done: str) -> Wording:
    return lambda reason, **parts: f"{_(done, **parts)} " + _("Reason: {reason}", reason=reason)


define(
    "staff",
    {
        "game": _game,
        "game_name": lambda game: _(GAMES[game].name),
        "amounts": _amounts,
        "no_reason": N_("None was given."),
        "warning_lifted": _by_staff(N_("Staff have withdrawn a warning to you.")),
        "mute_lifted": _by_staff(N_("Staff have lifted your mute, so you can chat again.")),
        "suspension_lifted": _by_staff(N_("Staff have lifted your suspension.")),
        "name_reset_lifted": _by_staff(
            N_("Staff have withdrawn the reset of your name, so it is not barred.")
        ),
        "name_given_back": _by_staff(
            N_("Staff have given you your name back: you are {name} again.")
        ),
        "sanction_withdrawn": _by_staff(
            N_("Staff have withdrawn one sanction on you, though another stands.")
        ),
        "adjusted": _by_staff(N_("Staff have changed your balance by {amounts}.")),
        "adjustment_undone": _by_staff(
            N_("Staff have undone a change to your balance, which means {amounts}.")
        ),
        "table_closed": _by_staff(
            N_("Staff have closed your table of {game}, and that game does not count.")
        ),
        "club_renamed": _by_staff(N_("Staff have renamed your club “{former}” to “{name}”.")),
        "club_cleared": _by_staff(
            N_("Staff have removed something that was written in your club “{name}”.")
        ),
        "club_closed": _by_staff(N_("Staff have closed your club “{name}”.")),
        "club_reopened": _by_staff(N_("Staff have reopened your club “{name}”.")),
        "tournament_renamed": _by_staff(
            N_("Staff have renamed your tournament “{former}” to “{name}”.")
        ),
        "tournament_closed": _by_staff(
            N_("Staff have closed the tournament “{name}”, and it does not count.")
        ),
        "voided": _by_staff(
            N_("Staff have voided {game}. It no longer counts for your rating, now {rating}.")
        ),
        "reinstated": _by_staff(
            N_("Staff have reinstated {game}. It counts again for your rating, now {rating}.")
        ),
        "made_moderator": _by_staff(
            N_("Staff have made you a moderator. Their pages are at /admin/.")
        ),
        "made_player": _by_staff(N_("Staff have ended your role as a moderator.")),
        "report_upheld": N_("Staff have acted on your report about {name}. Thank you."),
        "report_dismissed": N_(
            "Staff have read your report about {name}, and are taking no action."
        ),
    },
)
