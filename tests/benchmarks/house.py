"""Where playing only the house leads, for docs/ranked.md. `make bench-ladder` runs it."""

from statistics import fmean

from accounts.tiers import FLOORS, Tier
from games.engine.game import Level
from tests.support.ladder import MEASURED, House

PLAYERS, GAMES_EACH = 50, 400


def main():
    print(f"{PLAYERS} players a row: offered Easy in the first 20 games, mean rating after 20, 100")
    print(f"and {GAMES_EACH}, and the share of them ever in Gold")
    for game in MEASURED:
        house = House(game, seed=0)
        for level, truth in house.truth.items():
            careers = [list(house.career(truth, GAMES_EACH)) for _ in range(PLAYERS)]
            easy = fmean(met is Level.EASY for each in careers for met, _ in each[:20])
            means = [
                round(fmean(each[n - 1][1] for each in careers)) for n in (20, 100, GAMES_EACH)
            ]
            gold = fmean(max(r for _, r in each) >= FLOORS[Tier.GOLD] for each in careers)
            print(f"{game:8}as strong as {level:8}{easy:5.0%}  {means}  {gold:4.0%}", flush=True)


if __name__ == "__main__":
    main()
