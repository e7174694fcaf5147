"""Who is speaking, and who spoke when."""

from datetime import datetime, timedelta

from pydantic import AwareDatetime

from ambient.call.playback import STRAGGLER_GRACE, Line
from ambient.frozen import Frozen
from ambient.speech.findings import Cue
from ambient.speech.overlap import is_excerpt, is_tail

# The carrier reports speech only at its first recognised word. Speech that is reported this
# soon after a line must have begun during it.
ANSWER_MARGIN = timedelta(seconds=0.3)
# A speakerphone's echo is transcribed within this long of the line's end.
ECHO_DELAY = timedelta(seconds=3)
# Speech that gives no further word for this long was noise, or its transcript was lost.
_LONGEST_GAP = timedelta(seconds=15)
# Enough to place every transcript since a read-back.
_MOMENTS_KEPT = 16
_LINES_KEPT = 5


class Utterance(Frozen):
    """One final transcript."""

    text: str
    at: AwareDatetime
    cues: frozenset[Cue] = frozenset()
    has_figures: bool = False


class Floor(Frozen):
    lines: tuple[Line, ...] = ()
    """The last few: a read-back is still judged during the goodbye and what follows it."""
    onsets: tuple[AwareDatetime, ...] = ()
    finals: tuple[AwareDatetime, ...] = ()
    partial_at: AwareDatetime | None = None

    @property
    def line(self) -> Line | None:
        return self.lines[-1] if self.lines else None

    def line_at(self, moment: datetime) -> Line | None:
        return next((line for line in reversed(self.lines) if line.sent_at <= moment), None)

    def numbered(self, number: int) -> Line | None:
        return next((line for line in self.lines if line.number == number), None)

    def with_line(self, line: Line) -> "Floor":
        by_number = {known.number: known for known in (*self.lines, line)}
        return self.but(lines=tuple(by_number.values())[-_LINES_KEPT:])

    def with_onset(self, at: datetime) -> "Floor":
        return self.but(onsets=tuple(sorted({*self.onsets, at}))[-_MOMENTS_KEPT:])

    def with_final(self, at: datetime) -> "Floor":
        return self.but(finals=tuple(sorted({*self.finals, at}))[-_MOMENTS_KEPT:])

    def onset_of(self, final: datetime) -> datetime | None:
        """When the speech that was transcribed at `final` began, if that was reported."""
        before = [at for at in self.finals if at < final]
        return next((o for o in self.onsets if o <= final and (not before or o > before[-1])), None)

    def is_echo(self, text: str, at: datetime) -> bool:
        onset = self.onset_of(at)
        return any(
            (at <= line.over_at + ECHO_DELAY and is_tail(text, line.text))
            or ((onset or at) <= line.over_at + ANSWER_MARGIN and is_excerpt(text, line.text))
            for line in self.lines
            if line.sent_at <= at
        )

    @property
    def speaking_until(self) -> datetime | None:
        """Until when Ambient's line holds the floor, unless a report ends it sooner."""
        line = self.line
        if line is None or line.finished_at:
            return None
        if line.cut_at is None:
            return line.over_at
        # Whoever cut in has the floor, though the report of their speech may be behind.
        heard = self.finals and self.finals[-1] >= line.cut_at
        return None if heard else line.cut_at + STRAGGLER_GRACE

    @property
    def talking_until(self) -> datetime | None:
        """Until when the business's unfinished speech holds the floor."""
        sound = max((at for at in (*self.onsets[-1:], self.partial_at) if at), default=None)
        if sound is None or (self.finals and self.finals[-1] >= sound):
            return None
        return sound + _LONGEST_GAP

    @property
    def has_lost_words(self) -> bool:
        """Whether words were recognised since the last line, and no transcript followed them."""
        known = (*self.finals[-1:], *(line.sent_at for line in self.lines[-1:]))
        return self.partial_at is not None and all(at < self.partial_at for at in known)

    def quiet_since(self, start: datetime) -> datetime:
        return max((start, *self.finals[-1:], *(line.over_at for line in self.lines[-1:])))
