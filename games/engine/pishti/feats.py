from games.engine.feats import Feat, Story
from games.engine.pishti.playing import matches
from games.engine.pishti.scoring import pishti_points


def _pishtis(story: Story) -> list[int]:
    """The points of each before any challenge. A bluff is not one."""
    played = [play["pishti"] for play in story.own("play") if play["pishti"]]
    claims = zip(story.own("claim"), story.own("laid"), strict=True)
    true = [laid["card"] for claim, laid in claims if matches(laid["card"], [claim["on"]])]
    return played + list(map(pishti_points, true))


def _has_partner(story: Story) -> bool:
    return any(len(each["seats"]) > 1 for each in story.events if each["kind"] == "tally")


def _hat_trick(story: Story) -> bool:
    return any(len(_pishtis(deal)) >= 3 for deal in story.split("deal"))


FEATS = (
    Feat("first", "Pishti!", "Score a pishti", 1, lambda story: bool(_pishtis(story))),
    Feat("jack", "Jack on Jack", "Score a jack pishti", 6, lambda story: 20 in _pishtis(story)),
    Feat("three", "Hat Trick", "Score three pishtis in one deal", 4, _hat_trick),
    Feat("partners", "In Step", "Win as a partnership", 2, lambda s: s.won and _has_partner(s)),
)
