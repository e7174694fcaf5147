"""The stand-in Twilio's Account and IncomingPhoneNumbers resources."""

import re
from typing import Any
from urllib.parse import parse_qs, parse_qsl, urlsplit

from ambient_simulator.carrier.webhooks import ACCOUNT_SID
from ambient_simulator.loopback import Reply, Request

_ACCOUNT = f"/2010-04-01/Accounts/{ACCOUNT_SID}"


class TwilioAccount:
    """A paid account with one number, as it is when newly bought."""

    def __init__(self, phone: str) -> None:
        self.type, self.status = "Full", "active"
        self.number: dict[str, Any] = {
            "sid": "PN" + "0" * 32,
            "account_sid": ACCOUNT_SID,
            "phone_number": phone,
            "capabilities": {"voice": True, "sms": True, "mms": True, "fax": False},
            "voice_url": "https://demo.twilio.com/welcome/voice/",
            "voice_method": "POST",
            "voice_application_sid": None,
            "sms_url": "https://demo.twilio.com/welcome/sms/reply",
            "sms_method": "POST",
            "sms_application_sid": "",
            "trunk_sid": None,
        }

    def respond(self, request: Request) -> Reply | None:
        """None for another resource."""
        url = urlsplit(request.path)
        asked = (request.method, url.path.removeprefix(_ACCOUNT))
        if asked == ("GET", ".json"):
            return Reply(200, {"sid": ACCOUNT_SID, "type": self.type, "status": self.status})
        if asked == ("GET", "/IncomingPhoneNumbers.json"):
            part = parse_qs(url.query).get("PhoneNumber", [""])[0]
            found = [self.number] if part in self.number["phone_number"] else []
            page = {"page": 0, "page_size": 50, "next_page_uri": None, "uri": request.path}
            return Reply(200, {"incoming_phone_numbers": found, **page})
        if asked == ("POST", f"/IncomingPhoneNumbers/{self.number['sid']}.json"):
            for name, value in parse_qsl(request.body.decode(), keep_blank_values=True):
                self.number[re.sub(r"\B([A-Z])", r"_\1", name).lower()] = value
            return Reply(200, self.number)
        return None
