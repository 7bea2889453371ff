import shutil

import pytest
from hypothesis import HealthCheck, settings

from chickenyard_dev.project_copy import ProjectCopy
from chickenyard_site import translations
from chickenyard_site.assemble import assemble
from chickenyard_site.tools import ROOT

pytest_plugins = ["tests.leaving_out"]

translations.load()

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("seeded"), max_examples=5000)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the repetitive tests in full")


def pytest_collection_modifyitems(items):
    """A slow test that came last would leave the other core idle."""
    items.sort(key=lambda item: item.get_closest_marker("slow") is None)


@pytest.fixture(scope="session")
def soak(pytestconfig):
    """Choose how much a repetitive test repeats: `soak(short=8, full=100)`."""
    return lambda short, full: full if pytestconfig.getoption("soak") else short


@pytest.fixture(scope="session")
def site():
    """Every file of the built site, by its path."""
    return assemble()


@pytest.fixture(scope="session")
def second_site(site, tmp_path_factory):
    """A real build of a copy of the project, with one more folder and one line to register it."""
    project = ProjectCopy(tmp_path_factory.mktemp("second"))
    nim = project.root / "py/chickenyard/games/nim"
    nim.mkdir()
    shutil.copy(ROOT / "tests" / "third_game.py", nim / "__init__.py")
    project.append(
        "py/chickenyard/games/__init__.py", "\nfrom . import nim; register(nim.DEFINITION)\n"
    )
    return project.build()
