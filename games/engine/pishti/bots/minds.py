from games.engine.game import Level, Minds
from games.engine.pishti.bots import advice, search, simple
from games.engine.pishti.view import View

MINDS = Minds[View](
    bots={
        Level.EASY: simple.easy,
        Level.NORMAL: simple.normal,
        Level.HARD: search.choose,
        "greedy": simple.greedy,
    },
    appraise=advice.appraise,
    # This deal and the last, with room for players leaving.
    memory=104,
)
