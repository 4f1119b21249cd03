from django.db import models
from django.utils import timezone

from accounts.models import User
from clubs import names
from games.models.table import new_table_id


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=new_table_id, editable=False)
    name = models.CharField(max_length=names.LONGEST)
    created_at = models.DateTimeField("founded", default=timezone.now)
    #: When staff closed it, and the reason that they typed.
    closed_at = models.DateTimeField(null=True)
    notice = models.TextField(default="")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.id}/"


class Role(models.TextChoices):
    OWNER = "owner"
    ADMIN = "admin"
    MEMBER = "member"


class Membership(models.Model):
    club = models.ForeignKey(Club, on_delete=models.CASCADE, related_name="memberships")
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="clubs")
    role = models.CharField(max_length=10, choices=Role, default=Role.MEMBER)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="in_a_club_once", fields=["club", "user"])]

    def __str__(self) -> str:
        return f"{self.user} in {self.club}"

    @property
    def runs_it(self) -> bool:
        return self.role in (Role.OWNER, Role.ADMIN)
