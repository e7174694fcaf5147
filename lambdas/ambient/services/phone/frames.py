"""Turns what Twilio sends into a call's events."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from ambient.call import events
from ambient.call.events import CUT_MARK, MAX_SPEECH_CHARS, Cause, Event, Status
from ambient.speech.secrets import mask

_PROGRESS = {"ringing": Status.RINGING, "in-progress": Status.ANSWERED}
_TOO_MANY_AT_ONCE = "10004"
_ENDS = {
    "completed": Cause.HUNG_UP,
    "canceled": Cause.HUNG_UP,
    "busy": Cause.BUSY,
    "no-answer": Cause.NO_ANSWER,
    "failed": Cause.DIAL_FAILED,
}
_SIGNALS: dict[
    tuple[str, str], type[events.PlaybackBegan | events.PlaybackStopped | events.SpeechBegan]
] = {
    ("agentSpeaking", "on"): events.PlaybackBegan,
    ("agentSpeaking", "off"): events.PlaybackStopped,
    ("clientSpeaking", "on"): events.SpeechBegan,
}


class UnknownFrameError(ValueError):
    pass


def from_frame(frame: Any, connection: str, message_id: str, at: datetime) -> Event | None:
    """None for a frame that is known and tells the call nothing."""
    match frame:
        case {"type": "setup", "callSid": str(sid)}:
            return events.Connected(id=message_id, at=at, connection=connection, sid=sid)
        case {"type": "prompt", "voicePrompt": str(text), "last": False}:
            return events.PartialSpeech(id=message_id, at=at, text=discreet(text))
        case {"type": "prompt", "voicePrompt": str(text)}:
            return events.Speech(id=message_id, at=at, text=discreet(text))
        case {"type": "interrupt"}:
            return events.Interrupted(id=message_id, at=at)
        case {"type": "info", "name": "tokensPlayed", "value": str(text)}:
            return events.Played(id=message_id, at=at, text=_storable(text))
        case {"type": "info", "name": str(name), "value": str(value)} if (name, value) in _SIGNALS:
            return _SIGNALS[name, value](id=message_id, at=at)
        case {"type": "dtmf"} | {"type": "info", "name": "clientSpeaking"}:
            return None
        case {"type": "error", "description": str(description)}:
            raise UnknownFrameError(f"the carrier reports an error: {description[:200]}")
    kind = frame.get("type") if isinstance(frame, dict) else type(frame).__name__
    raise UnknownFrameError(f"a frame of type {str(kind)[:40]!r} is not understood")


def from_status(form: Mapping[str, str], at: datetime) -> Event | None:
    status = form.get("CallStatus", "")
    if status in _PROGRESS:
        sid = form.get("CallSid", "")
        return events.Progress(id=f"status-{status}", at=at, status=_PROGRESS[status], sid=sid)
    if status in _ENDS:
        cause, detail = _ENDS[status], form.get("ErrorCode", "")
        if cause is Cause.DIAL_FAILED:
            cause = cause_of_refusal(detail)
        return events.Disconnected(id=f"status-{status}", at=at, cause=cause, detail=detail)
    return None


def cause_of_refusal(code: str) -> Cause:
    """Twilio does not say whether this code comes in reply to the dial, or in a callback."""
    return Cause.NO_ROOM if code == _TOO_MANY_AT_ONCE else Cause.DIAL_FAILED


def from_action(form: Mapping[str, str], at: datetime) -> Event:
    """The relay's session is over."""
    cause = Cause.LINE_FAILED if form.get("SessionStatus") == "failed" else Cause.HUNG_UP
    return events.Disconnected(id="action", at=at, cause=cause, detail=form.get("ErrorCode", ""))


def discreet(text: str) -> str:
    """Someone's words, fit to be stored: bounded, and with any secret masked."""
    return _storable(mask(_storable(text)))


def _storable(text: str) -> str:
    """The mark is no word of any language, so a transcript that was cut never books."""
    text = text.encode(errors="replace").decode()
    is_whole = len(text) <= MAX_SPEECH_CHARS
    return text if is_whole else text[: MAX_SPEECH_CHARS - len(CUT_MARK)] + CUT_MARK
