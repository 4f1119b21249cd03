"""Reading settings from the environment. A wrong one stops the start, and is named."""

import os
from collections.abc import Callable, Collection
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

_FLAGS = {
    **dict.fromkeys(("1", "true", "yes", "on"), True),
    **dict.fromkeys(("0", "false", "no", "off"), False),
}
_SHORTEST_SECRET = 32


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def required(name: str, because: str) -> str:
    if not text(name):
        raise ImproperlyConfigured(f"{name} must be set, because {because} is.")
    return text(name)


def flag(name: str, default: bool) -> bool:
    value = text(name, str(default)).lower()
    if value not in _FLAGS:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {text(name)!r}.")
    return _FLAGS[value]


def number(name: str, default: int, *, least: int = 0, most: int = 36_500) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and len(value) < 10 and least <= int(value) <= most):
        raise ImproperlyConfigured(
            f"{name} must be a whole number from {least} to {most}, not {value!r}."
        )
    return int(value)


def secret(name: str) -> str:
    if 0 < len(text(name)) < _SHORTEST_SECRET:
        raise ImproperlyConfigured(f"{name} must have at least {_SHORTEST_SECRET} characters.")
    return text(name)


def hosts(name: str, *, ports: bool = False) -> list[str]:
    listed = [host.strip() for host in text(name).lower().split(",") if host.strip()]
    for host in listed:
        domain = split_domain_port(host)[0]
        if not (domain if ports else host in ("*", domain)):
            without = "scheme or path" if ports else "scheme or port"
            raise ImproperlyConfigured(f"{name} takes host names with no {without}, not {host!r}.")
    return listed


def url(name: str, schemes: Collection[str], default: str = "") -> str:
    """The value is never repeated in an error, as it may hold a password."""
    value = text(name, default)
    try:
        parts = urlsplit(value)
        sound = parts.scheme in schemes and "://" in value and parts.port != 0
    except ValueError:
        sound = False
    if value and not sound:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(
            f"{name} must be a URL that starts with {starts}. Percent-encode any password."
        )
    return value


def database(name: str) -> dict[str, Any]:
    config = _parsed(
        name, url(name, ("postgres", "postgresql", "sqlite")), environ.Env.db_url_config
    )
    if config and config["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured(f"{name} must end with the name of a database.")
    return config


def email(name: str) -> dict[str, Any]:
    value = url(name, ("smtp", "smtp+tls", "smtp+ssl", "consolemail"), "consolemail://")
    return _parsed(name, value, environ.Env.email_url_config)


def _parsed(name: str, value: str, parse: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    try:
        return parse(value) if value else {}
    except (ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{name} cannot be read as a URL.") from None
