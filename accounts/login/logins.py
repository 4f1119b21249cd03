"""Which accounts someone may mean by what they type to log in."""

from allauth.account.utils import filter_users_by_email

from accounts.models import Measure, User
from accounts.models.user import closest
from accounts.spelling import name_key


def accounts_for(login: str) -> list[User]:
    """The likeliest first. Where there are several, the password decides."""
    called = closest(User.objects.spelt_like(login).filter(is_guest=False).order_by("pk"), login)
    reset = User.objects.filter(
        is_guest=False,
        sanctions__measure=Measure.NAME_RESET,
        sanctions__barred_name=name_key(login),
    ).order_by("pk")
    # A doubled space leaves a full stop after an address too.
    addressed = (
        filter_users_by_email(login.rstrip(". "), prefer_verified=True) if "@" in login else []
    )
    return list(dict.fromkeys([*called, *reset, *sorted(addressed, key=lambda user: user.pk)]))


def count_key(login: str) -> str:
    """What failed log-ins are counted under: the account, however it is named."""
    user = User.objects.named(login).filter(is_guest=False).first()
    return f"account:{user.pk}" if user else f"name:{name_key(login)}"
