from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from config.management import services


class Command(createsuperuser.Command):
    """Django's own, which also works before the site has first been served."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        services.migrate()
        super().handle(*args, **options)
