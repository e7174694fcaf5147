"""A household on local AWS, with the MCP function at a local address."""

import sys
from contextlib import contextmanager
from pathlib import Path

from ambient.services.tokens import Right, Tokens
from ambient_simulator.mcp_gateway import serve_mcp
from ambient_simulator.simulation import simulation
from tests.support import NOW

AMBIENT = str(Path(sys.executable).with_name("ambient"))
SINK = {"who": ["Joe's Plumbing"], "job": "fix the kitchen sink", "limit": 150}


@contextmanager
def served(script, **settings):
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
