import json
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.engine.arena import contest, entrants
from games.engine.arena.bouts import Bout
from games.engine.arena.holdem import scouting
from games.engine.game import AnyGame
from games.engine.options import Options, Value, check_options
from games.engine.refusal import Refusal
from games.engine.registry import GAMES
from games.management.measuring import MeasuringCommand, at_least_one
from wording import counted


class Command(MeasuringCommand):
    help = "Play bots against each other, one seat each, on deals mirrored across the seats."

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", choices=GAMES)
        add(
            "bots",
            nargs="+",
            metavar="BOT",
            help="a level, hurried, random, a yardstick, note-taker, or module:function",
        )
        length = parser.add_mutually_exclusive_group().add_argument
        length("--games", type=at_least_one, default=100, metavar="N", help="whole games")
        length("--hands", "--deals", type=at_least_one, metavar="N", help="single hands or deals")
        add("--stack", type=at_least_one, default=50, metavar="BB", help="with --hands, hold'em")
        add("--option", action="append", default=[], metavar="NAME=VALUE", help="as at a table")
        add("--preset", metavar="KEY", help="a preset's options, under any --option")
        add(
            "--lengths",
            action="store_true",
            help="how long a game lasts at each size of table, with the bots repeated round it",
        )
        add(
            "--watch",
            type=at_least_one,
            default=6000,
            metavar="N",
            help="hands that the note-taker watches first (default: %(default)s)",
        )
        super().add_arguments(parser)

    def handle(self, *args: str, game: str, bots: list[str], **given: Any) -> None:
        _check_note_taker(game, bots, given["hands"])
        _check_bots(game, bots, one_a_seat=not given["lengths"])
        if given["stack"] < 2:
            raise CommandError("--stack must be at least 2 big blinds.")
        if given["lengths"] and given["hands"]:
            raise CommandError("--lengths measures whole games, so it cannot go with --hands.")
        options = _options(GAMES[game], given["preset"], given["option"])
        if GAMES[game].floor.is_ring(options) and not given["hands"]:
            raise CommandError("A ring game has no end of its own. Measure it with --hands.")
        bout = Bout(game, tuple(bots), options, str(given["seed"]), len(bots), stack=given["stack"])
        if scouting.NAME in bots:
            bout = scouting.prepared(bout, given["watch"], given["jobs"])
        if given["lengths"]:
            result = contest.lengths(bout, given["games"], given["jobs"])
        elif given["hands"]:
            result = contest.hands(bout, given["hands"], given["jobs"])
        else:
            result = contest.games(bout, given["games"], given["jobs"])
        as_text = _lengths_as_text if given["lengths"] else _as_text
        self.stdout.write(json.dumps(result) if given["json"] else as_text(result))


def _check_note_taker(game: str, bots: list[str], hands: int | None) -> None:
    heads_up = len(bots) == len(set(bots)) == 2
    if scouting.NAME in bots and not (game == "holdem" and heads_up and hands):
        raise CommandError("The note-taker plays hold'em against one other bot, with --hands.")


def _check_bots(game: str, bots: list[str], *, one_a_seat: bool) -> None:
    for bot in bots:
        if bot != scouting.NAME:
            entrants.find(GAMES[game], bot)
    counts = GAMES[game].seat_counts
    if one_a_seat and len(bots) not in counts:
        raise CommandError(f"Name a bot for each seat. {game} has {', '.join(map(str, counts))}.")


def _options(game: AnyGame, preset: str | None, pairs: list[str]) -> Options:
    presets = {each.key: each.options for each in game.presets}
    if preset is not None and preset not in presets:
        choices = f" Choose from: {', '.join(presets)}." if presets else ""
        raise CommandError(f"{game.key} has no preset {preset!r}.{choices}")
    given = dict(presets[preset]) if preset else {}
    for name, _, text in (pair.partition("=") for pair in pairs):
        given[name] = _value(text)
    try:
        options = check_options([*game.options, *game.house_rules], given)
        game.check(options)
    except Refusal as refusal:
        raise CommandError(refusal.message) from None
    return options


def _value(text: str) -> Value:
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)


def _lengths_as_text(result: dict[str, Any]) -> str:
    lines = [f"Minutes, smoothed from the median of {counted(result['games'], 'game')} a size"]
    for table in result["tables"]:
        lines.append(f"{table['seats']:2} seats{table['minutes']:6}  (median {table['median']})")
    return "\n".join(lines)


def _as_text(result: dict[str, Any]) -> str:
    if "games" in result:
        heading, key, form = f"Wins in {counted(result['games'], 'game')}", "win_rate", ".1%"
    else:
        heading, key, form = (
            f"{result['unit']} over {counted(result['hands'], 'hand')}",
            "gain",
            "+.2f",
        )
    lines = [f"{heading}, with 95% intervals, and CPU for a decision: the mean and p99"]
    width = max(24, *(len(bot["name"]) + 1 for bot in result["bots"]))
    for bot in result["bots"]:
        low, high = bot["ci95"]
        interval = f"({low:{form}} to {high:{form}})"
        cpu = f"{bot['mean_ms']:6.1f} ms{bot['p99_ms']:7.1f} ms"
        lines.append(f"{bot['name']:{width}}{format(bot[key], form):>8}  {interval:24}{cpu}")
    return "\n".join(lines)
