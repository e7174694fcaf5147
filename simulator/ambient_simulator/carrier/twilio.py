"""A stand-in for Twilio's Calls, Messages and Lookup APIs. It rings scripted businesses."""

import base64
import itertools
import re
import uuid
from collections import deque
from urllib.parse import parse_qs, unquote

from ambient_simulator.carrier.account import TwilioAccount
from ambient_simulator.carrier.business import Narrate, ScriptedBusiness
from ambient_simulator.carrier.gateway import WEBHOOK_URL, Gateway
from ambient_simulator.carrier.phone_call import OwnersPhone, PhoneCall
from ambient_simulator.carrier.webhooks import ACCOUNT_SID, AUTH_TOKEN, Webhooks
from ambient_simulator.loopback import Reply, Request
from ambient_simulator.scenario import Business
from ambient_simulator.timeline import Timeline

SECRET = {"account_sid": ACCOUNT_SID, "auth_token": AUTH_TOKEN, "number": "+14155550100"}

_CALLS = re.compile(rf"/2010-04-01/Accounts/{ACCOUNT_SID}/(?:Calls(?:/(CA\w+))?|Messages)\.json")
_LONGEST_TWIML, _LONGEST_TEXT = 4000, 1600
_RECORDING = re.compile(
    r"/2010-04-01/Accounts/\w+/(?:Calls/CA(\w+)/Recordings/Twilio\.CURRENT|Recordings/RE(\w+))\.\w+"
)
_LOOKUP = re.compile(r"/v2/PhoneNumbers/([^?]+)\?Fields=line_type_intelligence")


def failure(status: int, code: int, message: str) -> Reply:
    return Reply(status, {"code": code, "message": message, "status": status})


class Carrier:
    def __init__(self, timeline: Timeline, gateway: Gateway) -> None:
        self.gateway, self._timeline = gateway, timeline
        self.webhooks, self.owners_phone = Webhooks(timeline, gateway), OwnersPhone()
        self.account = TwilioAccount(SECRET["number"])
        self.businesses: list[Business] = []
        self.anyone: Business | None = None
        """Answers any other number."""
        self.texts: list[tuple[str, str]] = []
        self.texts_fail = False
        self.most_at_once: int | None = None
        """Two on a new account with no approved profile, and three with a person's."""
        self.calls: list[PhoneCall] = []
        self._sids = itertools.count()
        self.narrate: Narrate = lambda _speaker, _words: None
        self.refusals: deque[Reply] = deque()
        """The next requests get these replies, and have no effect."""
        self.lost_replies = 0
        """The next requests take effect, and then their connection is dropped."""

    def respond(self, request: Request) -> Reply | None:
        login = base64.b64encode(f"{ACCOUNT_SID}:{AUTH_TOKEN}".encode()).decode()
        path, form = _CALLS.fullmatch(request.path), parse_qs(request.body.decode())
        if request.headers.get("authorization") != f"Basic {login}":
            return failure(401, 20003, "Authenticate")
        if number := _LOOKUP.fullmatch(request.path):
            return self._look_up(unquote(number[1]))
        if recorded := _RECORDING.fullmatch(request.path):
            return self._recording(f"CA{recorded[1] or recorded[2]}", request.method, form)
        if not path:
            unknown = failure(404, 20404, "The requested resource was not found")
            return self.account.respond(request) or unknown
        if request.path.endswith("/Messages.json"):
            return self._text(form)
        if self.refusals:
            return self.refusals.popleft()
        reply = self._update(path[1], form) if path[1] else self._create(form)
        if self.lost_replies:
            self.lost_replies -= 1
            return None
        return reply

    def ring_in(self, phone: str, *, says: str = "", presses: str = "") -> list[str]:
        """Someone rings Ambient's number. Returns what they hear."""
        form = {"From": phone, "To": SECRET["number"], "CallSid": f"CA{uuid.uuid4().hex}"}
        greeting = self.webhooks.post(f"{WEBHOOK_URL}/incoming/voice", form)
        gather = greeting.find("Gather") if greeting is not None else None
        given = {"Digits": presses} if presses else {"SpeechResult": says}
        is_heard = gather is not None and (says or presses)
        reply = (
            self.webhooks.post(gather.attrib["action"], form | given)
            if gather is not None and is_heard
            else None
        )
        return [
            say.text or ""
            for each in (greeting, reply)
            if each is not None
            for say in each.iter("Say")
        ]

    def text_in(self, phone: str, body: str) -> None:
        form = {"From": phone, "Body": body, "MessageSid": f"SM{uuid.uuid4().hex}"}
        self.webhooks.post(f"{WEBHOOK_URL}/incoming/text", form)

    def _script(self, number: str) -> Business | None:
        return next((each for each in self.businesses if each.phone == number), self.anyone)

    def _look_up(self, number: str) -> Reply:
        script = self._script(number)
        kind = {"type": script.line_type if script else "unknown", "error_code": None}
        return Reply(200, {"phone_number": number, "valid": True, "line_type_intelligence": kind})

    def _recording(self, sid: str, method: str, form: dict[str, list[str]]) -> Reply:
        recording = next((each.recording for each in self.calls if each.sid == sid), None)
        if recording is None or recording.is_deleted:
            return failure(404, 20404, "The requested resource was not found")
        if method == "GET":
            return Reply(200, recording.wav(), {"content-type": "audio/x-wav"})
        if method == "DELETE":
            recording.is_deleted = True
            return Reply(204)
        recording.set_status(form["Status"][0])
        return Reply(200, {"sid": recording.sid})

    def _text(self, form: dict[str, list[str]]) -> Reply:
        if self.texts_fail or len(form["Body"][0]) > _LONGEST_TEXT:
            return failure(400, 21617, "The message could not be sent")
        number, script = (
            form["To"][0],
            next((b for b in self.businesses if b.phone == form["To"][0]), None),
        )
        if script and script.line_type == "landline" and "StatusCallback" in form:
            fields = {"MessageStatus": "undelivered", "ErrorCode": "30006"}
            self._timeline.after(1, lambda: self.webhooks.post(form["StatusCallback"][0], fields))
        else:
            self.texts.append((number, form["Body"][0]))
        return Reply(201, {"sid": f"SM{len(self.texts):032}", "status": "queued"})

    def _create(self, form: dict[str, list[str]]) -> Reply:
        script = self._script(form.get("To", [""])[0])
        if script is None:
            return failure(400, 21211, "Invalid 'To' Phone Number")
        if not 0 < len(form.get("Twiml", [""])[0]) <= _LONGEST_TWIML:
            return failure(400, 32018, "Twiml must be 1 to 4000 characters")
        going_on = sum(not each.is_over for each in self.calls)
        if self.most_at_once is not None and going_on >= self.most_at_once:
            return failure(400, 10004, "Call concurrency limit exceeded")
        business = ScriptedBusiness(script, self._timeline, self.narrate)
        call = PhoneCall(
            f"CA{next(self._sids):032}", form, business, self.webhooks, self.owners_phone
        )
        self.calls.append(call)
        call.ring()
        return Reply(201, {"sid": call.sid, "status": "queued"})

    def _update(self, sid: str, form: dict[str, list[str]]) -> Reply:
        call = next((each for each in self.calls if each.sid == sid), None)
        if call is None:
            return failure(404, 20404, "The requested resource was not found")
        if call.is_over:
            return failure(400, 21220, "Call is not in-progress")
        if form.get("Status") == ["completed"]:
            call.end("completed" if call.connection else "canceled")
        return Reply(200, {"sid": sid, "status": "completed"})
