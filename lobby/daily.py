"""One player's view of a daily deal, for its page, its route and the home page."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import date_format

from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import User
from games import offering
from games.daily import deals
from games.daily.streaks import streak_of
from games.engine.daily import DailyTerms
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import OPEN, Attempt, DailyDeal
from lobby import links
from venue import current
from wording import N_, _, figure, n_, p_


@dataclass
class Outing:
    game: AnyGame
    day: date
    player: User | None

    @classmethod
    def asked(cls, request: HttpRequest, game: AnyGame) -> "Outing":
        """Today's, unless the address names an earlier `day`."""
        deals.terms_of(game)
        today = deals.today()
        try:
            day = date.fromisoformat(request.GET.get("day") or str(today))
        except ValueError:
            raise Refusal(
                Code.BAD_REQUEST, _("A day is written like {today}.", today=today)
            ) from None
        if day > today:
            raise Refusal(Code.NOT_FOUND, _("That day has yet to come."))
        return cls(game, day, player_of(request))

    @property
    def terms(self) -> DailyTerms:
        return deals.terms_of(self.game)

    @cached_property
    def is_today(self) -> bool:
        return self.day == deals.today()

    @cached_property
    def attempt(self) -> Attempt | None:
        return deals.attempt_of(self.player, self.game, self.day)

    @property
    def status(self) -> Literal["new", "playing", "finished", "given_up"]:
        if self.attempt is None:
            return "new"
        if self.score is not None:
            return "finished"
        table = self.attempt.table
        return "playing" if table and table.status in OPEN else "given_up"

    @property
    def score(self) -> int | None:
        return self.attempt.score if self.attempt else None

    @property
    def revealed(self) -> bool:
        """Par and the spread hint at the cards, so they wait until the player is done with them."""
        return self.status != "playing" and not (self.is_today and self.status == "new")

    @cached_property
    def par(self) -> int | None:
        deal = DailyDeal.objects.filter(game=self.game.key, day=self.day)
        return deal.values_list("par", flat=True).first() if self.revealed else None

    @cached_property
    def streak(self) -> int:
        return streak_of(self.player) if self.player else 0

    @property
    def lead(self) -> int | None:
        """Over Hard."""
        return None if self.score is None or self.par is None else self.score - self.par

    @property
    def headline(self) -> str:
        if self.lead is None:
            return p_("daily deal", "Played")
        if self.lead > 0:
            return _("{lead} ahead of Hard", lead=self.lead)
        return _("{lead} behind Hard", lead=-self.lead) if self.lead else _("Level with Hard")

    def line_to_share(self, request: HttpRequest) -> str | None:
        """Nothing of any one hand, which would tell a friend when to be bold."""
        if self.score is None:
            return None
        result = _(
            _result_sentence(self.lead),
            site=current.get().name,
            game=_(self.game.name),
            day=date_format(self.day),
            score=in_words(self.score, self.terms),
            lead=abs(self.lead or 0),
        )
        days = self.streak if self.is_today else 0
        streak = [n_("{count} day running.", "{count} days running.", days)] if days > 1 else []
        link = links.reachable(request, reverse("daily", args=[self.game.key]))
        return " ".join([result, *streak, link])


def _result_sentence(lead: int | None) -> str:
    if lead is None:
        return N_("{site} daily deal, {game}, {day}: {score}.")
    if lead > 0:
        return N_("{site} daily deal, {game}, {day}: {score}, {lead} ahead of Hard.")
    if lead < 0:
        return N_("{site} daily deal, {game}, {day}: {score}, {lead} behind Hard.")
    return N_("{site} daily deal, {game}, {day}: {score}, level with Hard.")


def todays(player: User | None) -> list[Outing]:
    return [Outing(game, deals.today(), player) for game in offering.offered() if game.daily]


def as_figure(score: int, terms: DailyTerms) -> str:
    return (
        figure(score, "+,").replace("-", "\N{MINUS SIGN}")
        if terms.signed and score
        else figure(score)
    )


def in_words(score: int, terms: DailyTerms) -> str:
    unit = terms.unit if abs(score) == 1 else terms.units
    return f"{as_figure(score, terms)} {_(unit)}"
