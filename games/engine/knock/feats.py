from collections.abc import Iterator

from games.engine.feats import Feat, Showpiece, Story
from games.engine.poker.showpieces import showpiece
from wording import N_


def _survived_blind_knock(story: Story) -> bool:
    return any(
        any(knock["blind"] for knock in hand.own("knock"))
        and hand.own("show")
        and not hand.own("lose")
        for hand in story.split("hand")
    )


def _untouched(story: Story) -> bool:
    return story.won and not story.own("lose") and len(story.split("hand")) >= 5


def showpieces(story: Story) -> Iterator[Showpiece]:
    for hand in story.split("hand"):
        yield from (showpiece(each["cards"], hand.events[0]["wild"]) for each in hand.own("show"))


FEATS = (
    Feat(
        "blind", N_("Blind Faith"), N_("Knock blind and keep your lives"), 2, _survived_blind_knock
    ),
    Feat("nuclear", N_("Fallout"), N_("Go Nuclear"), 6, lambda story: bool(story.own("nuclear"))),
    Feat(
        "untouched",
        N_("Untouched"),
        N_("Win over five hands or more without losing a life"),
        5,
        _untouched,
    ),
    Feat(
        "nine", N_("Nine Lives"), N_("Win at a table of nine"), 5, lambda s: s.won and s.seats == 9
    ),
)
