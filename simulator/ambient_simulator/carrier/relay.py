"""A stand-in for one ConversationRelay session: it plays text, and transcribes the far end."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from ambient_simulator.timeline import Timeline, Timer

Frame = dict[str, Any]

WORD_SECONDS = 0.4
_VOICE_DELAY_SECONDS = 0.3
_END_OF_TURN_SECONDS = 0.2
_CLAUSE_ENDS = (",", ".", "?", "!", ":")


class FarEnd(Protocol):
    def line_began(self, text: str) -> None:
        """`text` is all that is queued, of which some may never be played."""

    def line_ended(self, heard: str) -> None: ...
    def tones(self, digits: str) -> None: ...


@dataclass(frozen=True)
class _Word:
    text: str
    interruptible: bool


@dataclass(frozen=True)
class Options:
    """The attributes of `<ConversationRelay>` that change which frames come."""

    events: tuple[str, ...] = ("speaker-events", "tokens-played")
    partial_prompts: bool = True
    reports_during_speech: bool = True


class Relay:
    def __init__(
        self, timeline: Timeline, emit: Callable[[Frame], object], far_end: FarEnd, options: Options
    ) -> None:
        self._timeline, self._emit, self._far_end = timeline, emit, far_end
        self._options = options
        self._queue: deque[_Word] = deque()
        self._heard: list[str] = []
        self._clause: list[str] = []
        self._next: Timer | None = None
        self._is_playing, self._is_open = False, True

    def receive(self, frame: Any) -> None:
        match frame:
            case {"type": "text", "token": str(token)}:
                interruptible = frame.get("interruptible", True)
                self._queue += (_Word(word, interruptible) for word in token.split())
                if self._next is None and self._queue:
                    self._next = self._timeline.after(_VOICE_DELAY_SECONDS, self._begin)
            case {"type": "sendDigits", "digits": str(digits)}:
                self._timeline.after(0, lambda: self._far_end.tones(digits))
                self._send(type="info", name="tokensPlayed", value=digits)
            case {"type": "language"}:
                return
            case _:
                self._send(type="error", description="Invalid message received (64107)")

    def transcribe(self, text: str) -> float:
        """The far end begins to say this. Returns the seconds that it takes."""
        words = text.split()
        for count in range(1, len(words) + 1):
            self._timeline.after(count * WORD_SECONDS, partial(self._recognise, words[:count]))
        seconds = len(words) * WORD_SECONDS
        self._timeline.after(seconds + _END_OF_TURN_SECONDS, lambda: self._finish(text))
        return seconds

    def close(self) -> None:
        """What is still queued is never heard."""
        if self._next:
            self._next.cancel()
        if self._is_playing:
            self._far_end.line_ended(" ".join(self._heard))
        self._is_playing = self._is_open = False

    def _begin(self) -> None:
        self._is_playing = True
        self._signal("agentSpeaking", "on")
        self._far_end.line_began(" ".join(word.text for word in self._queue))
        self._next = self._timeline.after(WORD_SECONDS, self._play_word)

    def _play_word(self) -> None:
        word = self._queue.popleft().text
        self._heard.append(word)
        self._clause.append(word)
        if word.endswith(_CLAUSE_ENDS) or not self._queue:
            self._report_clause()
        if self._queue:
            self._next = self._timeline.after(WORD_SECONDS, self._play_word)
        else:
            self._stop()

    def _report_clause(self) -> None:
        if self._clause and "tokens-played" in self._options.events:
            self._send(type="info", name="tokensPlayed", value=f" {' '.join(self._clause)}")
        self._clause = []

    def _stop(self) -> None:
        heard, self._heard, self._next, self._is_playing = self._heard, [], None, False
        self._signal("agentSpeaking", "off")
        self._far_end.line_ended(" ".join(heard))

    def _recognise(self, words: list[str]) -> None:
        if len(words) == 1:
            self._signal("clientSpeaking", "on")
        if self._is_playing and self._next and self._queue[0].interruptible:
            said = " ".join(self._clause)
            self._next.cancel()
            self._queue.clear()
            self._report_clause()
            self._send(type="interrupt", utteranceUntilInterrupt=said, durationUntilInterruptMs=400)
            self._stop()
        if self._options.partial_prompts:
            self._prompt(" ".join(words), last=False)

    def _finish(self, text: str) -> None:
        self._signal("clientSpeaking", "off")
        self._prompt(text, last=True)

    def _prompt(self, text: str, *, last: bool) -> None:
        if self._options.reports_during_speech or not self._is_playing:
            self._send(type="prompt", voicePrompt=text, lang="en", last=last)

    def _signal(self, name: str, value: str) -> None:
        if "speaker-events" in self._options.events:
            self._send(type="info", name=name, value=value)

    def _send(self, **frame: Any) -> None:
        if self._is_open:
            self._timeline.after(0, lambda: self._emit(frame))
