"""Serves the demo on loopback, to its own page alone."""

import re
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from ambient.handlers.entry import Json
from ambient.services.tokens import Right, Tokens
from ambient_simulator import loopback
from ambient_simulator.cloud.local import Claude, local_cloud
from ambient_simulator.mcp_gateway import relay, serve_mcp
from ambient_simulator.scenario import ready_scenarios
from ambient_simulator.showroom.house import House

Next = Callable[[Request], Awaitable[Response]]

_FASTEST = 50
# The renderer names Amazon's fonts on a CDN. The demo fetches nothing, so it uses this machine's.
_AMAZONS_FONT = re.compile(r"url\('https://[^']+?(_Bd|_He|-Bold)?\.ttf'\)")
_REGULAR = (
    "local('Helvetica Neue'), local('Segoe UI'), local('Liberation Sans'), local('DejaVu Sans')"
)
_BOLD = _REGULAR.replace("')", " Bold')")


class PortError(Exception):
    pass


def _actions(house: House) -> dict[str, Callable[[Json], Any]]:
    return {
        "describe": lambda _: house.describe(),
        "state": lambda given: house.state(int(given["since"])),
        "say": lambda given: house.through_alexa(lambda echo: echo.say(given["words"])),
        "event": lambda given: house.through_alexa(
            lambda echo: echo.event(given["arguments"], given.get("components") or {})
        ),
        "device": lambda given: house.use_device(has_screen=bool(given["hasScreen"])),
        "scenario": lambda given: house.choose(given["title"]),
        "household": lambda given: house.reset(is_empty=bool(given["isEmpty"])),
        "speed": lambda given: setattr(
            house, "speed", min(_FASTEST, max(0, float(given["speed"])))
        ),
        "business": lambda given: house.as_the_business(given["words"] and str(given["words"])),
        "judge": lambda given: house.judge(str(given["words"]), given["language"]),
    }


def application(house: House, renderer: Path, origin: str) -> Starlette:
    script = _AMAZONS_FONT.sub(
        lambda font: _BOLD if font[1] else _REGULAR, renderer.read_text("utf-8")
    )
    actions = _actions(house)

    def locked(work: Callable[..., Any], *given: Any) -> Any:
        with house.lock:
            return work(*given)

    async def only_from_its_own_page(request: Request, call_next: Next) -> Response:
        # The host check stops another site whose name has been pointed at this machine.
        is_own = f"http://{request.headers.get('host')}" == origin and (
            request.headers.get("sec-fetch-site") == "same-origin"
            or request.headers.get("origin", origin) == origin
        )
        return await call_next(request) if is_own else PlainTextResponse("Forbidden", 403)

    async def api(request: Request) -> Response:
        try:
            action, given = actions[request.path_params["name"]], await request.json()
            return JSONResponse(await run_in_threadpool(locked, action, given))
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            return JSONResponse({"error": str(error)}, 400)

    async def call_page(request: Request) -> Response:
        address = f"{request.url.path}?{request.url.query}"
        asked = loopback.Request(request.method, address, request.headers, await request.body())
        reply = await run_in_threadpool(locked, relay, house.cloud.page, asked)
        return Response(reply.body, reply.status, reply.headers)

    return Starlette(
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=only_from_its_own_page)],
        routes=[
            Route("/api/{name}", api, methods=["POST"]),
            Route("/call/{token}", call_page, methods=["GET", "POST"]),
            Route("/renderer.js", lambda _: Response(script, media_type="text/javascript")),
            Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
        ],
    )


def serve(
    renderer: Path, claude: Claude | None, port: int, on_ready: Callable[[str, str, str], None]
) -> None:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise PortError(f"port {port}: {error.strerror}") from None
    origin, scenarios = f"http://127.0.0.1:{listener.getsockname()[1]}", ready_scenarios()
    start = next(iter(scenarios.values())).start
    with (
        listener,
        local_cloud(start, claude, page_url=origin) as cloud,
        serve_mcp(cloud, time.sleep) as mcp_url,
    ):
        house = House(cloud, scenarios)
        token = Tokens(cloud.table).make(house.household, "demo", frozenset(Right), start)
        config = uvicorn.Config(application(house, renderer, origin), log_level="warning")
        with house.running(), suppress(KeyboardInterrupt):
            on_ready(origin, mcp_url, token)
            uvicorn.Server(config).run([listener])
