from contextlib import contextmanager

import pytest

from ambient.services.tokens import Right, Tokens
from ambient_simulator.mcp_gateway import serve_mcp
from ambient_simulator.scenario import ready_scenarios
from ambient_simulator.simulation import simulation
from tests.support import NOW


@contextmanager
def _served(script, **settings):
    """While a tool waits, simulated time passes ten times as fast as it asks."""
    with (
        simulation(script) as house,
        serve_mcp(house.cloud, lambda s: house.cloud.pass_seconds(s * 10), settings) as url,
    ):
        house.url = url
        house.token = lambda *rights, of=house.household: Tokens(house.cloud.table).make(
            of, "test", frozenset(rights or Right), NOW
        )
        yield house


@pytest.fixture
def served():
    return _served


@pytest.fixture
def main():
    with _served(next(iter(ready_scenarios().values()))) as house:
        yield house
