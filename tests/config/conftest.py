import runpy

import pytest

from tests.support.needs import ROOT

_OF_THE_ADDRESS = ("ALLOWED_HOSTS", "ALLAUTH_", "CSRF_", "LAN_", "PUBLIC_", "SECURE_", "TRUST_")


@pytest.fixture
def settings_from(monkeypatch):
    def read(**environment):
        with monkeypatch.context() as patch:
            for name, value in environment.items():
                patch.setenv(name, value)
            return runpy.run_path(ROOT / "config/settings.py")

    return read


@pytest.fixture
def configure(settings, settings_from):
    """Give this process the address that a site started with these variables would have."""

    def apply(**environment):
        for name, value in settings_from(**environment).items():
            if name.startswith((*_OF_THE_ADDRESS, "SESSION_COOKIE_")):
                setattr(settings, name, value)

    return apply
