"""The two things that the skill asks of Alexa's own API, during a request."""

from dataclasses import dataclass, field
from datetime import datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import urllib3

REMINDERS_PERMISSION = "alexa::alerts:reminders:skill:readwrite"
# Alexa waits eight seconds for the whole reply.
_TIMEOUT_SECONDS = 2


class NotPermittedError(Exception):
    pass


@dataclass(frozen=True)
class AlexaApi:
    endpoint: str
    token: str = field(repr=False)
    device_id: str

    def time_zone(self) -> str | None:
        reply = self._request(
            "GET", f"/v2/devices/{quote(self.device_id)}/settings/System.timeZone"
        )
        return str(reply.json()) if reply and reply.status == HTTPStatus.OK else None

    def remind(self, text: str, at: datetime, now: datetime) -> bool:
        """`at` is in the household's zone."""
        trigger = {"type": "SCHEDULED_ABSOLUTE", "scheduledTime": f"{at:%Y-%m-%dT%H:%M:%S}"}
        reminder = {
            "requestTime": f"{now:%Y-%m-%dT%H:%M:%S}",
            "trigger": trigger | {"timeZoneId": str(at.tzinfo)},
            "alertInfo": {"spokenInfo": {"content": [{"locale": "en-US", "text": text}]}},
            "pushNotification": {"status": "ENABLED"},
        }
        reply = self._request("POST", "/v1/alerts/reminders", reminder)
        if reply and reply.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            raise NotPermittedError
        return reply is not None and HTTPStatus(reply.status) < HTTPStatus.MULTIPLE_CHOICES

    def _request(self, method: str, path: str, body: Any = None) -> urllib3.BaseHTTPResponse | None:
        headers = {"Authorization": f"Bearer {self.token}"}
        try:
            return urllib3.request(
                method,
                self.endpoint + path,
                json=body,
                headers=headers,
                timeout=_TIMEOUT_SECONDS,
                retries=False,
            )
        except urllib3.exceptions.HTTPError:
            return None
