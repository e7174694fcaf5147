"""A stand-in for the parts of Amazon's skill management API that `ask dialog` uses."""

import json
from pathlib import Path

from ambient.handlers.entry import Json
from ambient.shipped_files import shipped
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.cloud.local import SKILL_ID
from ambient_simulator.loopback import Reply, Request
from ambient_simulator.simulation import USER_ID, Simulation

_STAGE = f"skills/{SKILL_ID}/stages/development"
_TOKEN = "local-cli-token"


def prepare_home(home: Path, url: str) -> dict[str, str]:
    """The CLI's settings. Its profile from environment variables would switch telemetry on."""
    token = {
        "access_token": _TOKEN,
        "refresh_token": "local",
        "expires_at": "2999-01-01T00:00:00.000Z",
    }
    config = {"share_usage": False, "profiles": {"default": {"vendor_id": "local", "token": token}}}
    (home / ".ask").mkdir()
    (home / ".ask/cli_config").write_text(json.dumps(config))
    return {
        "HOME": str(home),
        "USERPROFILE": str(home),
        "ASK_SMAPI_SERVER_BASE_URL": url,
        "ASK_LWA_TOKEN_HOST": url,
        "ASK_SHARE_USAGE": "false",
        "ASK_SKIP_NEW_VERSION_REMINDER": "1",
    }


class SimulationApi:
    """An Echo Dot. Between two sentences, a call runs on until it needs the owner or ends."""

    def __init__(self, house: Simulation) -> None:
        self._house, self._results = house, list[Json]()
        self._device = EchoDevice(house.cloud, USER_ID, has_screen=False)

    def respond(self, request: Request) -> Reply:
        if request.headers.get("authorization", "").removeprefix("Bearer ") != _TOKEN:
            return Reply(401, {"message": "Token is invalid or expired"})
        path, _, number = request.path.partition("/simulations/")
        if request.path == f"/v1/{_STAGE}/manifest":
            return Reply(200, json.loads(shipped("skill-package/skill.json").read_bytes()))
        if request.path == f"/v1/{_STAGE}/enablement":
            return Reply(204)
        if (request.method, request.path) == ("POST", f"/v2/{_STAGE}/simulations"):
            self._results.append(self._simulate(json.loads(request.body)))
            return Reply(200, {"id": str(len(self._results) - 1), "status": "IN_PROGRESS"})
        if path == f"/v2/{_STAGE}" and number.isdecimal() and int(number) < len(self._results):
            result = self._results[int(number)]
            return Reply(200, {"id": number, "status": "SUCCESSFUL", "result": result})
        return Reply(404, {"message": "Not found"})

    def _simulate(self, given: Json) -> Json:
        if given.get("session", {}).get("mode") == "FORCE_NEW_SESSION":
            self._device = EchoDevice(self._house.cloud, USER_ID, has_screen=False)
        before = self._device.exchange
        caption = self._device.say(given["input"]["content"])
        request, reply = self._device.exchange
        invocation = {"invocationRequest": {"body": request}, "invocationResponse": {"body": reply}}
        self._house.run_until_needed()
        return {
            "alexaExecutionInfo": {
                "alexaResponses": [{"type": "Speech", "content": {"caption": caption}}]
            },
            "skillExecutionInfo": {
                "invocations": [] if self._device.exchange is before else [invocation]
            },
        }
