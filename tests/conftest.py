import os

import pytest
from hypothesis import settings

from ambient_simulator.simulation import simulation
from tests.support import scenario

os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped:
        report.outcome, report.longrepr = "failed", "a skipped test is a failure"
    return report


@pytest.fixture
def house():
    """A household on local AWS. Its plumber asks $180, comes down to $160, and confirms."""
    turns = ["That's $180, Tuesday at 10 am.", "I could do $160."]
    with simulation(scenario(turns=turns, read_backs=["Yes, that's right."])) as running:
        yield running
