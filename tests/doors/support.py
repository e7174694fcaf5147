"""A household on local AWS, with the MCP function at a local address."""

import sys
from contextlib import contextmanager
from pathlib import Path

import requests

from ambient.services.tokens import Right, Tokens
from ambient_simulator import loopback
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


@contextmanager
def flaky(house, statuses):
    """An address that takes one status a request: 200 passes it on, and None drops the line."""

    def respond(request):
        status = statuses.pop(0) if statuses else 200
        if status != 200:
            return status and loopback.Reply(status, {"message": "From API Gateway"})
        headers = {name: value for name, value in request.headers.items() if name != "host"}
        reply = requests.post(house.url, request.body, headers=headers, timeout=30)
        return loopback.Reply(reply.status_code, reply.content)

    with loopback.serve(respond) as url:
        yield f"{url}/mcp"
