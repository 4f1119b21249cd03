from django.db import models

from games.models.member import Member


class Server(models.Model):
    """A web process. See tables/timing/outages.py."""

    name = models.TextField(primary_key=True)
    seen_at = models.DateTimeField()
    troubled_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Connection(models.Model):
    """An open socket. It goes when it closes, or when its server is found dead."""

    channel = models.CharField(primary_key=True, max_length=100)
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="connections")
    server = models.TextField(db_index=True)
    #: Since when its page has been out of sight, if it is.
    hidden_since = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.channel
