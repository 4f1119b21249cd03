from games.engine.game import Level, Minds
from games.engine.knock.bots import advice, search, simple
from games.engine.knock.view import View

MINDS = Minds[View](
    bots={
        Level.EASY: simple.easy,
        Level.NORMAL: simple.normal,
        Level.HARD: search.choose,
        "greedy": simple.greedy,
    },
    appraise=advice.appraise,
    # The longest hand at the fullest table.
    memory=110,
)
