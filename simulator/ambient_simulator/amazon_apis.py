"""Stand-ins for Alexa's settings, reminders and Proactive Events APIs, and for Voice Monkey."""

import json
import re
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import parse_qsl

from ambient.services.clock import Clock
from ambient_simulator.loopback import Reply, Request

ACCESS_TOKEN, MONKEY_TOKEN = "local-request-token", "local-monkey-token"
SECRET = {
    "alexa_client_id": "local-client",
    "alexa_client_secret": "local-secret",
    "email_from": "ambient@example.com",
}
_SKILL_TOKEN = "local-skill-token"


class AmazonApis:
    url: str

    def __init__(self, clock: Clock) -> None:
        self.time_zone: str | None = "America/Los_Angeles"
        self.may_remind = True
        self.reminders: list[Any] = []
        self.notifications: list[Any] = []
        self.announcements: list[str] = []
        self._clock = clock

    def respond(self, request: Request) -> Reply:
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        match request.method, re.sub(r"(?<=/devices/)[^/]+", "*", request.path):
            case "POST", "/auth/o2/token":
                return self._log_in(dict(parse_qsl(request.body.decode())))
            case "POST", "/announce":
                return self._announce(json.loads(request.body))
            case "POST", "/v1/proactiveEvents/stages/development" if token == _SKILL_TOKEN:
                return self._notify(json.loads(request.body))
            case "GET", "/v2/devices/*/settings/System.timeZone" if token == ACCESS_TOKEN:
                return Reply(200, self.time_zone) if self.time_zone else Reply(204)
            case "POST", "/v1/alerts/reminders" if token == ACCESS_TOKEN and self.may_remind:
                self.reminders.append(json.loads(request.body))
                return Reply(201, {"alertToken": f"reminder-{len(self.reminders)}", "status": "ON"})
        return Reply(401, {"code": "UNAUTHORIZED"})

    def _log_in(self, form: dict[str, str]) -> Reply:
        wanted = {
            "grant_type": "client_credentials",
            "client_id": SECRET["alexa_client_id"],
            "client_secret": SECRET["alexa_client_secret"],
            "scope": "alexa::proactive_events",
        }
        if form != wanted:
            return Reply(400, {"error": "invalid_client"})
        return Reply(200, {"access_token": _SKILL_TOKEN, "expires_in": 3600})

    def _notify(self, event: Any) -> Reply:
        life = datetime.fromisoformat(event["expiryTime"]) - self._clock()
        is_valid = re.fullmatch(r"[A-Za-z0-9~]{1,100}", event["referenceId"])
        if not is_valid or not timedelta(minutes=5) <= life <= timedelta(hours=24):
            return Reply(400, {"message": "invalid event"})
        if any(known["referenceId"] == event["referenceId"] for known in self.notifications):
            return Reply(409, {"message": "duplicate"})
        self.notifications.append(event)
        return Reply(202)

    def _announce(self, body: Any) -> Reply:
        if body.get("token") != MONKEY_TOKEN or not body.get("device"):
            return Reply(401, {"error": "invalid token"})
        self.announcements.append(re.sub(r"\{\w+\}", "", body["speech"]))
        return Reply(200, {"success": True})
