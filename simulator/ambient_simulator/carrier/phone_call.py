"""One call at the stand-in carrier. It rings, and then runs the TwiML that it is given."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.utils import format_datetime
from functools import partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.carrier.recording import Recording
from ambient_simulator.carrier.relay import Frame, Options, Relay
from ambient_simulator.carrier.webhooks import ACCOUNT_SID, Webhooks, sign

_RINGING_SECONDS, _ANSWER_SECONDS = 1, 5
_EVENT_OF = {"ringing": "ringing", "in-progress": "answered"}
_RECONNECT_SECONDS, _MOST_RECONNECTS, _MOST_REPLAYED = 0.5, 5, 500


@dataclass
class OwnersPhone:
    """What happens when the owner is bridged in."""

    picks_up: bool = True
    presses_a_key: bool = True
    """Their voicemail picks up too, but presses none."""
    stays_seconds: float = 20
    rung: list[str] = field(default_factory=list)


class PhoneCall:
    def __init__(
        self,
        sid: str,
        form: Mapping[str, list[str]],
        business: ScriptedBusiness,
        webhooks: Webhooks,
        owners_phone: OwnersPhone,
    ) -> None:
        self.sid, self.form, self.business = sid, form, business
        self.is_over = False
        self.connection: str | None = None
        """The latest socket, open or not."""
        self.frames: list[Frame] = []
        """Those that Ambient sent."""
        self.recording: Recording | None = None
        self._webhooks, self._owners_phone = webhooks, owners_phone
        self._after, self._gateway = webhooks.timeline.after, webhooks.gateway
        self._verb: Element | None = None
        self._relay: Relay | None = None
        self._unsent: list[Frame] | None = None
        """Set while the socket is down."""
        self._sequence = self._sessions = self._reconnects = 0

    def ring(self) -> None:
        answer = self.business.script.answer
        if answer == "busy":
            self._after(_RINGING_SECONDS, lambda: self.end("busy"))
            return
        self._after(_RINGING_SECONDS, lambda: None if self.is_over else self._report("ringing"))
        if answer == "no_answer":
            self._after(int(self.form.get("Timeout", ["60"])[0]), lambda: self.end("no-answer"))
        else:
            self._after(_ANSWER_SECONDS, lambda: None if self.is_over else self._answer())

    def end(self, status: str = "completed") -> None:
        if self.is_over:
            return
        self.is_over = True
        self.business.put_down()
        if self._relay:
            self._end_session("completed")
        elif self._verb is not None:
            self._after(0.1, lambda: self._act(DialCallStatus="completed"))
        self._after(0.2, lambda: self._report(status))
        if self.recording:
            self.recording.ended = self._webhooks.timeline.now()
            self._after(1, partial(self._report_recording, self.recording))

    def _answer(self) -> None:
        self._report("in-progress")
        self._after(int(self.form.get("TimeLimit", ["14400"])[0]), self.end)
        twiml = ElementTree.fromstring(self.form["Twiml"][0])
        if (noun := twiml.find("Start/Recording")) is not None:
            callback = noun.attrib["recordingStatusCallback"]
            self.recording = Recording(f"RE{self.sid[2:]}", callback, self._webhooks.timeline)
        self._run(twiml)

    def _run(self, twiml: Element | None) -> None:
        """With no TwiML, or none left to run, the call ends."""
        verbs = [] if twiml is None else [v for v in twiml if v.tag in ("Connect", "Dial")]
        self._verb = verbs[0] if verbs and not self.is_over else None
        if self._verb is None:
            self.end()
        elif self._verb.tag == "Dial":
            self._ring_the_owner(self._verb[0], int(self._verb.get("timeout", "30")))
        else:
            self._begin_session(self._verb[0].attrib)

    def _act(self, **fields: str) -> None:
        """Asks the present verb's action what to do next."""
        verb, self._verb = self._verb, None
        if verb is not None:
            status = "completed" if self.is_over else "in-progress"
            self._run(self._post(verb.attrib["action"], CallStatus=status, **fields))

    def _begin_session(self, given: Mapping[str, str]) -> None:
        options = Options(
            events=tuple(given.get("events", "").split()),
            partial_prompts=given.get("partialPrompts") == "true",
            reports_during_speech=given.get("reportInputDuringAgentSpeech") in ("any", "speech"),
        )
        self._sessions, self._reconnects, self._given = self._sessions + 1, 0, given
        relay = self._relay = Relay(self._webhooks.timeline, self._emit, self.business, options)
        if self._sessions == 1:
            self.business.pick_up(relay, self.end)
        self.business.speak_to(relay)
        self._connect()

    def _connect(self, **setup: str) -> None:
        if self._relay is None:
            return
        url = self._given.get("url", "")
        connection = self._gateway.connect(url, sign(url, {}), self._receive, self._socket_closed)
        if connection is None:
            self._end_session("failed", ErrorCode="64102")
            return
        self.connection, unsent, self._unsent = connection, self._unsent or [], None
        first = {"type": "setup", "callSid": self.sid, "accountSid": ACCOUNT_SID, **setup}
        for frame in (first, *unsent[-_MOST_REPLAYED:]):
            self._after(0, partial(self._emit, frame))

    def _socket_closed(self) -> None:
        if self._relay is None:
            return
        self._unsent, self._reconnects = [], self._reconnects + 1
        may_reconnect = self._given.get("applicationReconnect") == "true"
        if may_reconnect and self._reconnects <= _MOST_RECONNECTS:
            self._after(_RECONNECT_SECONDS, lambda: self._connect(connectionType="reconnect"))
        else:
            self._end_session("failed", ErrorCode="64105")

    def _end_session(self, status: str, **fields: str) -> None:
        relay, self._relay, self._unsent = self._relay, None, None
        if relay:
            relay.close()
            session = {"SessionId": f"VX{self.sid[2:]}{self._sessions}", "SessionStatus": status}
            self._after(0, partial(self._gateway.close, self.connection or ""))
            self._after(0.1, lambda: self._act(**session, **fields))

    def _emit(self, frame: Frame) -> None:
        if self._unsent is None:
            self._gateway.send(self.connection or "", json.dumps(frame))
        else:
            self._unsent.append(frame)

    def _receive(self, data: bytes) -> None:
        frame = json.loads(data)
        self.frames.append(frame)
        if frame.get("type") == "end":
            handoff = frame.get("handoffData", "")
            self._after(0, lambda: self._end_session("ended", HandoffData=handoff))
        elif self._relay:
            self._relay.receive(frame)

    def _ring_the_owner(self, number: Element, timeout: int) -> None:
        phone = self._owners_phone
        phone.rung.append(number.text or "")
        leg = {"DialCallSid": f"CA{len(phone.rung):031}F", "DialBridged": "false"}
        if not phone.picks_up:
            self._after(timeout, lambda: self._act(**leg, DialCallStatus="no-answer"))
            return
        whisper = self._post(number.attrib["url"]) if "url" in number.attrib else None
        gather = None if whisper is None else whisper.find("Gather")
        if gather is not None and phone.presses_a_key:
            whisper = self._post(gather.attrib["action"], Digits="1")
        is_bridged = whisper is None or whisper.find("Hangup") is None
        leg |= {"DialBridged": str(is_bridged).lower(), "DialCallStatus": "completed"}
        self._after(_ANSWER_SECONDS + phone.stays_seconds * is_bridged, lambda: self._act(**leg))

    def _report(self, status: str) -> None:
        wanted = self.form.get("StatusCallbackEvent", ["completed"])
        if _EVENT_OF.get(status, "completed") in wanted:
            self._sequence += 1
            url = self.form["StatusCallback"][0]
            self._post(url, CallStatus=status, SequenceNumber=str(self._sequence))

    def _report_recording(self, recording: Recording) -> None:
        began = format_datetime(recording.began)
        self._post(
            recording.callback,
            RecordingSid=recording.sid,
            RecordingStatus="completed",
            RecordingStartTime=began,
        )

    def _post(self, url: str, **fields: str) -> Element | None:
        return self._webhooks.post(url, {"CallSid": self.sid, "To": self.form["To"][0]} | fields)
