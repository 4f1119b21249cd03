from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm, trange

from games.engine.game import AnyGame
from games.engine.puzzles import mining, shelf
from games.engine.puzzles.puzzle import Difficulty, Puzzle
from games.engine.registry import GAMES
from games.management.measuring import at_least_one


class Command(BaseCommand):
    help = "Mine a game's puzzles from bots' play, or check them by a longer search."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("game", choices=[key for key, game in GAMES.items() if game.puzzles])
        add("--seed", type=int, default=0)
        add("--hands", type=at_least_one, metavar="N", help="to play (default: the game's own)")
        add(
            "--count", type=at_least_one, default=320, metavar="N", help="the most to keep or check"
        )
        add("--file", type=Path, help="to write or check, in place of the site's puzzles")
        add("--write", action="store_true", help="store what is mined, or drop what fails a check")
        add("--check", action="store_true", help="mine nothing: search them again")

    def handle(self, *args: str, seed: int, count: int, **given: Any) -> None:
        game = GAMES[given["game"]]
        terms = mining.terms_of(game)
        file: Path = given["file"] or terms.file
        if given["check"]:
            stored = _read(file, game)
            if (failed := self._check(game, seed, stored[:count])) and given["write"]:
                shelf.write(file, [each for each in stored if each.id not in failed])
                self.stdout.write(f"Those are no longer in {file}.")
            return
        # Found out now, and not after minutes of mining.
        if given["write"] and (file.is_dir() or not file.parent.is_dir()):
            raise CommandError(f"Cannot write {file}: name a file in a folder that exists.")
        puzzles = self._mine(game, seed, given["hands"] or terms.hands, count)
        if not given["write"]:
            self.stdout.write("Nothing was stored. Add --write for that.")
        elif not puzzles:
            raise CommandError(f"There is nothing to write, so {file} is as it was.")
        else:
            shelf.write(file, puzzles)
            self.stdout.write(f"Wrote {file}.")

    def _mine(self, game: AnyGame, seed: int, hands: int, count: int) -> list[Puzzle]:
        numbers = trange(hands, disable=None, leave=False)
        found = [each for number in numbers for each in mining.candidates(game, seed, number)]
        queue = tqdm(mining.in_turn(found), disable=None, leave=False)
        puzzles, searched = mining.mine(game, seed, queue, count)
        self.stdout.write(f"{hands:,} hands gave {len(found):,} candidates.")
        self._share("Survived the long search", len(puzzles), searched)
        sorts = Counter((each.theme, each.difficulty) for each in puzzles)
        self.stdout.write(" " * 24 + "".join(f"{each:>8}" for each in Difficulty))
        for theme, name in mining.terms_of(game).themes.items():
            self.stdout.write(f"{name:24}" + "".join(f"{sorts[theme, d]:8}" for d in Difficulty))
        return puzzles

    def _check(self, game: AnyGame, seed: int, puzzles: list[Puzzle]) -> list[str]:
        """Returns the ids of those that failed."""
        progress = tqdm(puzzles, disable=None, leave=False)
        leads = {each.id: mining.lead_on_checking(game, seed, each) for each in progress}
        self._share("The answer held", sum(lead > 0 for lead in leads.values()), len(leads))
        clear = sum(lead > 1 for lead in leads.values())
        self._share("By more than the coach's margin", clear, len(leads))
        if failed := [key for key, lead in leads.items() if lead <= 0]:
            self.stdout.write(f"It did not hold in: {', '.join(failed)}")
        return failed

    def _share(self, what: str, times: int, among: int) -> None:
        self.stdout.write(f"{what}: {times:,} of {among:,} ({times / max(among, 1):.1%})")


def _read(file: Path, game: AnyGame) -> list[Puzzle]:
    try:
        puzzles = list(shelf.read(file).values())
    except shelf.UNREADABLE as error:
        raise CommandError(f"Cannot read puzzles from {file}: {error}") from None
    if not puzzles or any(each.theme not in mining.terms_of(game).themes for each in puzzles):
        raise CommandError(f"{file} does not hold puzzles of {game.name}.")
    return puzzles
