import secrets

from django.db import models

from games.models import Table


def new_token() -> str:
    return secrets.token_urlsafe(16)


class Invite(models.Model):
    """The code and link of a friends' table. They follow the group from game to game."""

    table = models.OneToOneField(Table, on_delete=models.CASCADE, related_name="invite")
    code = models.CharField(max_length=4, unique=True)
    token = models.CharField(max_length=22, unique=True, default=new_token)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/join/{self.token}/"
