"""A stand-in for Twilio's Calls and Messages APIs. It rings scripted businesses."""

import base64
import hmac
import json
import re
from collections import deque
from collections.abc import Mapping
from urllib.parse import parse_qs
from xml.etree import ElementTree

from ambient_simulator.carrier.business import Narrate, ScriptedBusiness
from ambient_simulator.carrier.gateway import Gateway
from ambient_simulator.carrier.relay import Frame, Options, Relay
from ambient_simulator.loopback import Reply, Request
from ambient_simulator.scenario import Business
from ambient_simulator.timeline import Timeline

ACCOUNT_SID, AUTH_TOKEN = "AC" + "0" * 32, "local-token"
SECRET = {"account_sid": ACCOUNT_SID, "auth_token": AUTH_TOKEN, "number": "+14155550100"}

_CALLS = re.compile(rf"/2010-04-01/Accounts/{ACCOUNT_SID}/(?:Calls(?:/(CA\w+))?|Messages)\.json")
_LONGEST_TWIML, _LONGEST_TEXT = 4000, 1600
_RINGING_SECONDS, _ANSWER_SECONDS = 1, 5
_EVENT_OF = {"ringing": "ringing", "in-progress": "answered"}


def sign(url: str, form: Mapping[str, str]) -> str:
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    return base64.b64encode(hmac.digest(AUTH_TOKEN.encode(), signed.encode(), "sha1")).decode()


def failure(status: int, code: int, message: str) -> Reply:
    return Reply(status, {"code": code, "message": message, "status": status})


class PhoneCall:
    def __init__(
        self,
        sid: str,
        form: Mapping[str, list[str]],
        business: ScriptedBusiness,
        timeline: Timeline,
        gateway: Gateway,
    ) -> None:
        self.sid, self.form, self.business = sid, form, business
        self.is_over = False
        self.connection: str | None = None
        self.frames: list[Frame] = []
        """Those that Ambient sent."""
        self._timeline, self._gateway = timeline, gateway
        self._connect = ElementTree.fromstring(form["Twiml"][0]).find("Connect")
        self._relay: Relay | None = None
        self._sequence = 0

    def ring(self) -> None:
        after, answer = self._timeline.after, self.business.script.answer
        if answer == "busy":
            after(_RINGING_SECONDS, lambda: self.end("busy"))
            return
        after(_RINGING_SECONDS, lambda: None if self.is_over else self._report("ringing"))
        if answer == "no_answer":
            after(int(self.form.get("Timeout", ["60"])[0]), lambda: self.end("no-answer"))
        else:
            after(_ANSWER_SECONDS, lambda: None if self.is_over else self._answer())

    def end(self, status: str = "completed", session: str = "completed") -> None:
        if self.is_over:
            return
        self.is_over = True
        self.business.put_down()
        if self._relay:
            self._relay.close()
            self._timeline.after(0, lambda: self._gateway.close(self.connection or ""))
            self._timeline.after(0.1, lambda: self._act(session))
        self._timeline.after(0.2, lambda: self._report(status))

    def _answer(self) -> None:
        self._report("in-progress")
        self._timeline.after(int(self.form.get("TimeLimit", ["14400"])[0]), self.end)
        noun = self._connect.find("ConversationRelay") if self._connect is not None else None
        given = noun.attrib if noun is not None else {}
        options = Options(
            events=tuple(given.get("events", "").split()),
            partial_prompts=given.get("partialPrompts") == "true",
            reports_during_speech=given.get("reportInputDuringAgentSpeech") in ("any", "speech"),
        )
        self._relay = Relay(self._timeline, self._emit, self.business, options)
        url = given.get("url", "")
        self.connection = self._gateway.connect(url, sign(url, {}), self._receive)
        if self.connection is None:
            self.end(session="failed")
            return
        setup = {"type": "setup", "callSid": self.sid, "accountSid": ACCOUNT_SID}
        self._timeline.after(0, lambda: self._emit(setup))
        self.business.pick_up(self._relay, self.end)

    def _emit(self, frame: Frame) -> None:
        self._gateway.send(self.connection or "", json.dumps(frame))

    def _receive(self, data: bytes) -> None:
        frame = json.loads(data)
        self.frames.append(frame)
        if frame.get("type") == "end":
            self._timeline.after(0, lambda: self.end(session="ended"))
        elif self._relay and not self.is_over:
            self._relay.receive(frame)

    def _act(self, session: str) -> None:
        if self._connect is not None and (url := self._connect.get("action")):
            self._post(url, SessionStatus=session, HandoffData="")

    def _report(self, status: str) -> None:
        if _EVENT_OF.get(status, "completed") in self.form.get(
            "StatusCallbackEvent", ["completed"]
        ):
            self._sequence += 1
            url = self.form["StatusCallback"][0]
            self._post(url, CallStatus=status, SequenceNumber=str(self._sequence))

    def _post(self, url: str, **fields: str) -> None:
        form = {"AccountSid": ACCOUNT_SID, "CallSid": self.sid, "To": self.form["To"][0]} | fields
        self._gateway.post(url, form, sign(url, form))


class Carrier:
    def __init__(self, timeline: Timeline, gateway: Gateway) -> None:
        self.gateway, self._timeline = gateway, timeline
        self.businesses: list[Business] = []
        self.anyone: Business | None = None
        """Answers any other number."""
        self.texts: list[tuple[str, str]] = []
        self.texts_fail = False
        self.calls: list[PhoneCall] = []
        self.narrate: Narrate = lambda _speaker, _words: None
        self.refusals: deque[Reply] = deque()
        """The next requests get these replies, and have no effect."""
        self.lost_replies = 0
        """The next requests take effect, and then their connection is dropped."""

    def respond(self, request: Request) -> Reply | None:
        login = base64.b64encode(f"{ACCOUNT_SID}:{AUTH_TOKEN}".encode()).decode()
        path, form = _CALLS.fullmatch(request.path), parse_qs(request.body.decode())
        if request.headers.get("authorization") != f"Basic {login}" or not path:
            return failure(401, 20003, "Authenticate")
        if request.path.endswith("/Messages.json"):
            return self._text(form)
        if self.refusals:
            return self.refusals.popleft()
        reply = self._update(path[1], form) if path[1] else self._create(form)
        if self.lost_replies:
            self.lost_replies -= 1
            return None
        return reply

    def _text(self, form: dict[str, list[str]]) -> Reply:
        if self.texts_fail or len(form["Body"][0]) > _LONGEST_TEXT:
            return failure(400, 21617, "The message could not be sent")
        self.texts.append((form["To"][0], form["Body"][0]))
        return Reply(201, {"sid": f"SM{len(self.texts):032}", "status": "queued"})

    def _create(self, form: dict[str, list[str]]) -> Reply:
        number = form.get("To", [""])[0]
        script = next((each for each in self.businesses if each.phone == number), self.anyone)
        if script is None:
            return failure(400, 21211, "Invalid 'To' Phone Number")
        if not 0 < len(form.get("Twiml", [""])[0]) <= _LONGEST_TWIML:
            return failure(400, 32018, "Twiml must be 1 to 4000 characters")
        business = ScriptedBusiness(script, self._timeline, self.narrate)
        call = PhoneCall(f"CA{len(self.calls):032}", form, business, self._timeline, self.gateway)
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
