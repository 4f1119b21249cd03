from collections.abc import Iterator

from games.engine.feats import Feat, Showpiece, Story
from games.engine.pishti.scoring import pishti_points
from wording import N_, define, n_, phrase


def _in_one_deal(count: int) -> str:
    return n_("{count} pishti in one deal", "{count} pishtis in one deal", count)


define("showpiece", {"pishtis": _in_one_deal})


def _pishtis(story: Story) -> list[int]:
    """The points of each before any challenge. A bluff is not one.

    Nor is a claim that was never turned up, as an achievement would tell what its card was.
    """
    played = [play["pishti"] for play in story.own("play") if play["pishti"]]
    challenges = [each for each in story.events if each["kind"] == "challenge"]
    shown = [each for each in challenges if each["claimant"] == story.seat] + story.own("turn_up")
    return played + [pishti_points(claim["card"]) for claim in shown if claim["true"]]


def _has_partner(story: Story) -> bool:
    return any(len(each["seats"]) > 1 for each in story.events if each["kind"] == "tally")


def _hat_trick(story: Story) -> bool:
    return any(len(_pishtis(deal)) >= 3 for deal in story.split("deal"))


def showpieces(story: Story) -> Iterator[Showpiece]:
    """The cards that made a deal's pishtis. A claim is laid face down, so none is among them."""
    for deal in story.split("deal"):
        if plays := [play for play in deal.own("play") if play["pishti"]]:
            name = phrase("showpiece.pishtis", count=len(plays))
            points = sum(play["pishti"] for play in plays)
            yield Showpiece(points, name, [play["card"] for play in plays])


FEATS = (
    Feat("first", N_("Pishti!"), N_("Score a pishti"), 1, lambda story: bool(_pishtis(story))),
    Feat(
        "jack",
        N_("Jack on Jack"),
        N_("Score a jack pishti"),
        6,
        lambda story: 20 in _pishtis(story),
    ),
    Feat("three", N_("Hat Trick"), N_("Score three pishtis in one deal"), 4, _hat_trick),
    Feat(
        "partners",
        N_("In Step"),
        N_("Win as a partnership"),
        2,
        lambda s: s.won and _has_partner(s),
    ),
)
