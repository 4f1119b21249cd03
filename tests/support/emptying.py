"""Empties the database after a test that commits."""

import pytest
from django.db import connection, transaction
from django.test import TransactionTestCase

#: No test that commits changes these.
_RIGHTS = {"django_content_type", "auth_permission", "auth_group", "auth_group_permissions"}


@pytest.fixture(scope="session", autouse=True)
def _quick_emptying():
    """Django's `flush` makes every right anew, which takes longer than most of these tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda _: _empty())
        yield


def _empty():
    # Keys are checked at the commit, so any order will do.
    with transaction.atomic(), connection.cursor() as cursor:
        for table in set(connection.introspection.django_table_names()) - _RIGHTS:
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
