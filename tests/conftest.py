import gc
import os

import pytest
from django.db import connection
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support import migrated

pytest_plugins = ["tests.support.emptying", "tests.support.fixtures", "tests.support.github"]

# The tests make many objects, and few cycles.
gc.set_threshold(200_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-pixels", action="store_true", help="quicker, but screenshots are blank")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # In one worker, so that PostgreSQL is migrated once.
        if "database_url" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("postgres"))
    yield
    items.sort(key=_stage)
    # All that is loaded by now stays, so the collector need not look through it again and again.
    gc.freeze()


def _stage(item):
    # Playwright keeps an event loop running, under which Django refuses to touch the database.
    # Its tests are also the shortest and a group the longest, so the workers finish together.
    served = item.get_closest_marker("served") is not None
    grouped = "postgres" in item.fixturenames or item.get_closest_marker("xdist_group")
    return served, "browser" in item.fixturenames, served and not grouped


@pytest.fixture(scope="session")
def django_db_keepdb():
    """pytest-django's own fixture, here to hand it a database worth keeping."""
    return connection.vendor == "sqlite"


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, django_db_keepdb):
    if django_db_keepdb:
        migrated.copy_to(connection.settings_dict["TEST"]["NAME"])


@pytest.fixture(autouse=True)
def _no_language_left_over():
    """A test client's request leaves its language active in the thread."""
    yield
    translation.deactivate()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may skip in CI: {report.longrepr}"
    return report
