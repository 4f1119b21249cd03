from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from accounts.models import User
from clubs import names
from clubs.codes import new_code
from games.models.table import new_table_id


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_table_id, editable=False)
    name = models.CharField(max_length=names.LONGEST)
    #: It is also the link, and renewing either renews both.
    code = models.CharField(max_length=19, unique=True, default=new_code, editable=False)
    #: By game, the options with which its tables open.
    rules = models.JSONField(default=dict)
    created_at = models.DateTimeField(gettext_lazy("founded"), default=timezone.now)
    #: When staff closed it, and the reason that they typed.
    closed_at = models.DateTimeField(null=True)
    notice = models.TextField(default="")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.id}/"

    @property
    def owner(self) -> User | None:
        return User.objects.filter(clubs__club=self, clubs__role=Role.OWNER).first()

    @property
    def invite_path(self) -> str:
        return f"/c/{self.code}/"


class Role(models.TextChoices):
    OWNER = "owner", pgettext_lazy("in a club", "Owner")
    ADMIN = "admin", pgettext_lazy("in a club", "Admin")
    MEMBER = "member", gettext_lazy("Member")


class Reply(models.TextChoices):
    YES = "yes", pgettext_lazy("reply to a night", "Coming")
    MAYBE = "maybe", pgettext_lazy("reply to a night", "Maybe")
    NO = "no", pgettext_lazy("reply to a night", "Not coming")


class Membership(models.Model):
    club = models.ForeignKey(Club, on_delete=models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="clubs")
    role = models.CharField(max_length=10, choices=Role, default=Role.MEMBER)
    joined_at = models.DateTimeField(default=timezone.now)
    #: When they last had the club's page open.
    seen_at = models.DateTimeField(null=True)
    #: Their last reply, and the day of the night that it was for.
    reply = models.CharField(max_length=5, choices=Reply, default="")
    reply_for = models.DateField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="in_a_club_once", fields=["club", "user"]),
            models.UniqueConstraint(
                name="one_owner_a_club", fields=["club"], condition=models.Q(role=Role.OWNER)
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"

    @property
    def runs_it(self) -> bool:
        return self.role in (Role.OWNER, Role.ADMIN)


class Removal(models.Model):
    """Someone whom the club's link no longer lets in."""

    club = models.ForeignKey(Club, on_delete=models.CASCADE, related_name="removals")
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="club_removals")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="removed_once", fields=["club", "user"])]

    def __str__(self) -> str:
        return f"{self.user} out of {self.club}"


class ClubTable(models.Model):
    """The tables of this `group` count for the club. It goes when the last of them does."""

    group = models.CharField(primary_key=True, max_length=16)
    club = models.ForeignKey(Club, on_delete=models.CASCADE, related_name="groups")

    def __str__(self) -> str:
        return f"group {self.group} of {self.club}"
