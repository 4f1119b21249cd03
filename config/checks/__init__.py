"""What `check --deploy` tries, beyond Django's own reading of the settings."""

from typing import Any

from django.core.checks import CheckMessage, register


@register("services", deploy=True)
def try_services(**options: Any) -> list[CheckMessage]:
    # Only now, so that no other command pays for loading them.
    from config.checks import address, services  # noqa: PLC0415

    return [*services.database(), *services.tasks(), *services.mail(), *address.from_outside()]
