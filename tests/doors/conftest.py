import pytest

from ambient_simulator.scenario import ready_scenarios
from tests.doors.support import served


@pytest.fixture
def main():
    with served(next(iter(ready_scenarios().values()))) as house:
        yield house
