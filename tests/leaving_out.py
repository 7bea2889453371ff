"""A pytest plug-in: outside CI, a test is skipped if a program that it needs is not here."""

import pytest

from chickenyard_dev import programs


def _skip_if_missing():
    try:
        return (yield)
    except programs.Missing as missing:
        if programs.is_ci():
            raise
        pytest.skip(str(missing).partition(". ")[0])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    return (yield from _skip_if_missing())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    return (yield from _skip_if_missing())
