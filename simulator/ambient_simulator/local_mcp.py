"""The MCP server on local mode, over standard input and output."""

import time
from secrets import token_hex

from ambient.handlers.mcp.door import Door
from ambient.handlers.mcp.server import server_for
from ambient.owner.desk import Desk
from ambient.services.tokens import Access, Right
from ambient_simulator.cloud.local import local_cloud
from ambient_simulator.scenario import Scenario, ready_scenarios
from ambient_simulator.showroom.house import House


def serve_over_stdio(scenario: Scenario | None, speed: float) -> None:
    """Whoever started the process is the owner, so there is no token."""
    scenarios = {"": scenario} if scenario else ready_scenarios()
    with local_cloud(next(iter(scenarios.values())).start) as cloud:
        house = House(cloud, scenarios)
        house.speed = speed
        access = Access(household=house.household, id="stdio", rights=frozenset(Right))
        door = Door(
            Desk.named_in(cloud.environment, cloud.timeline.now), lambda: access, time.sleep
        )
        with house.running():
            server_for(door, token_hex()).run("stdio")
