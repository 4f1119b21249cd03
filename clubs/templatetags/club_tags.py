"""The lobby's views know nothing of clubs, so its templates ask here."""

from django import template
from django.db.models import Exists, OuterRef

from accounts.models import User
from clubs.models import Club, ClubTable, Tournament
from clubs.tournaments import board, listing
from games.models import OPEN, Member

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
