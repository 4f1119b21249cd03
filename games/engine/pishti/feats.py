from games.engine.feats import Feat, Story


def _pishtis(story: Story) -> list[int]:
    return [play["pishti"] for play in story.own("play") if play["pishti"]]


def _hat_trick(story: Story) -> bool:
    return any(len(_pishtis(deal)) >= 3 for deal in story.split("deal"))


FEATS = (
    Feat("first", "Pishti!", "Score a pishti", 1, lambda story: bool(_pishtis(story))),
    Feat("jack", "Jack on Jack", "Score a jack pishti", 6, lambda story: 20 in _pishtis(story)),
    Feat("three", "Hat Trick", "Score three pishtis in one deal", 4, _hat_trick),
    Feat("partners", "In Step", "Win as a partnership", 2, lambda s: s.won and s.seats == 4),
)
