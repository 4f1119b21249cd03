"""What the lobby's templates ask of clubs, which its views do not know, and parts of sentences."""

from collections.abc import Iterable
from datetime import datetime

from django import template
from django.db.models import Exists, OuterRef
from django.utils.formats import date_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from accounts.models import User
from clubs.models import Club, ClubTable, Contender, Season, Tournament
from clubs.seasons import standings
from clubs.seasons.standings import Row
from clubs.tournaments import board, listing
from games.models import OPEN, Member
from wording import _, all_of

register = template.Library()


@register.simple_tag
def clubs_of(player: User | None) -> list[Club]:
    """Each says whether anyone is `playing` at one of its tables."""
    if not player:
        return []
    connected = Member.objects.filter(away_since=None, user__isnull=False, table__status__in=OPEN)
    groups = ClubTable.objects.filter(club=OuterRef(OuterRef("pk"))).values("group")
    playing = connected.filter(table__group__in=groups).exclude(state__in=Member.GONE)
    own = Club.objects.filter(memberships__user=player).order_by("memberships__id")
    return list(own.select_related("night").annotate(playing=Exists(playing)))


@register.simple_tag
def tournaments_of(player: User | None) -> list[Tournament]:
    return listing.for_reader(board.of_player(player), player) if player else []


@register.simple_tag
def club_of_table(group: str, player: User) -> Club | None:
    """None for a visitor, who sees nothing of the club."""
    return Club.objects.filter(groups=group, memberships__user=player, closed_at=None).first()


@register.simple_tag
def seasons_won(champion: User, reader: User | None) -> list[Season]:
    """A club's results are for its members, so only in clubs that the reader is in."""
    if not reader:
        return []
    shared = Club.objects.filter(memberships__user=reader, closed_at=None)
    ended = Season.objects.filter(
        club__in=shared, club__contenders__user=champion, ended_at__isnull=False
    )
    seasons = ended.select_related("club").order_by("-ended_at").in_bulk()
    leaders = standings.leaders_of(list(seasons.values()))
    won = {key for key, (_most, people) in leaders.items() if champion in [c.user for c in people]}
    return [season for key, season in seasons.items() if key in won]


@register.filter
def named(people: Iterable[Contender | Row]) -> SafeString:
    """Such as "Ann, Ben and Cem"."""
    return mark_safe(all_of(format_html("<bdi>{}</bdi>", each.name) for each in people))


@register.filter
def dated(at: datetime) -> SafeString:
    """Its day, which static/js/club/times.js puts in the reader's own zone."""
    day = date_format(at, _("j M Y"))
    return format_html('<time datetime="{}" data-as="dated">{}</time>', at.isoformat(), day)
