"""A player's language: their browser's until they choose one, which then goes where they go."""

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from accounts.models import User


def is_offered(code: str | None) -> bool:
    return code in dict(settings.LANGUAGES)


def chosen_by(player: User) -> str | None:
    """None too if the site no longer has it."""
    return player.language if player.chose_language and is_offered(player.language) else None


def choose(player: User, code: str) -> None:
    User.objects.filter(pk=player.pk).update(language=code, chose_language=True)
    player.language, player.chose_language = code, True


def speak_to(player: User) -> None:
    """For the rest of this request."""
    if code := chosen_by(player):
        translation.activate(code)


def take_from(request: HttpRequest, player: User) -> None:
    """Give a player who has not chosen the language of this request, and leave saving them."""
    if not chosen_by(player):
        player.language = translation.get_language() or settings.LANGUAGE_CODE
        # Only a choice sets the cookie, and a visitor may have made one.
        player.chose_language = is_offered(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME))


def note_page(request: HttpRequest, player: User) -> None:
    before = {"language": player.language, "chose_language": player.chose_language}
    take_from(request, player)
    after = {name: getattr(player, name) for name in before}
    if after != before:
        # Unless another request has made a choice meanwhile.
        User.objects.filter(pk=player.pk, **before).update(**after)


def carry_over(guest: User, account: User) -> None:
    if code := chosen_by(guest):
        choose(account, code)
