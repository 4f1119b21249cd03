from games.engine.game import Level, Minds
from games.engine.holdem.bots import advice, best_response, easy, hard, luck, normal, yardsticks
from games.engine.holdem.view import View

MINDS = Minds[View](
    bots={
        Level.EASY: easy.choose,
        Level.NORMAL: normal.choose,
        Level.HARD: hard.choose,
        "always-call": yardsticks.always_call,
        "always-all-in": yardsticks.always_all_in,
        "always-min-raise": yardsticks.always_min_raise,
        "bet-whenever-checked-to": yardsticks.bet_whenever_checked_to,
        "best-response": best_response.choose,
    },
    appraise=advice.appraise,
    # Some sixty hands heads-up, or thirty at six seats.
    memory=400,
    # With less, it goes on bluffing someone who always calls.
    hurried_memory=160,
    luck=luck.all_in_luck,
)
