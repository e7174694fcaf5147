"""A draft's call, played in text through the real steps. No effect is performed, so nothing is
dialled, booked or remembered. The rule brain speaks, and time passes only as lines are said.
"""

from datetime import timedelta

from pydantic import AwareDatetime

from ambient.call import effects, events
from ambient.call.advance import advance
from ambient.call.chart import Task, Wait
from ambient.call.far_end import Party
from ambient.call.flow import CHART
from ambient.call.log import Link
from ambient.call.move import Step
from ambient.call.proposal import Brain
from ambient.call.record import Call
from ambient.frozen import Frozen
from ambient.owner.drafts import Draft
from ambient.services.brains.rules import RuleBrain
from ambient.speech.secrets import mask
from ambient.speech.values import When

# With these the log stays well inside one item.
MOST_LINES, LONGEST_LINE = 30, 400
_WORD, _BREATH = timedelta(seconds=0.4), timedelta(seconds=0.5)
_ON_A_TIMER = (Party.VOICEMAIL, Party.SCREENER, Party.MENU)


class Rehearsal(Frozen):
    call: Call
    now: AwareDatetime
    links: tuple[Link, ...] = ()
    lines: int = 0
    """How many the user has played, over every restart."""

    @classmethod
    def of(cls, draft: Draft, now: AwareDatetime, lines: int = 0) -> "Rehearsal":
        """The business has just picked up."""
        business = draft.plan.businesses[0] if draft.plan.businesses else draft.plan.brief.business
        call = Call.new(draft.id, "", draft.plan.brief.but(business=business), now)
        phone = call.phone.but(
            dialled_at=now, connected_at=now, connection="text", language=call.language
        )
        return cls(call=call.but(phone=phone), now=now, lines=lines)

    def hearing(self, words: str) -> "Rehearsal":
        began = self.now + _BREATH
        ended = began + _WORD * len(words.split())
        speech = events.Speech(id=f"said {self.lines}", at=ended, text=mask(words))
        return _Stage(self).play(events.SpeechBegan(id=f"began {self.lines}", at=began), speech)

    def given(self, answer: events.Answered) -> "Rehearsal":
        return _Stage(self).play(answer.but(at=self.now))


class _Stage:
    def __init__(self, rehearsal: Rehearsal) -> None:
        self._call, self._now, self._links = rehearsal.call, rehearsal.now, list(rehearsal.links)
        self._lines = rehearsal.lines + 1
        self._inbox: tuple[events.Event, ...] = ()

    def play(self, *given: events.Event) -> Rehearsal:
        """Until it is the user's turn again, or the call is over."""
        self._inbox, self._now = given, given[-1].at
        step: Step | None = Step.HEAR
        while step:
            row = CHART.flow[step]
            if isinstance(row, Task):
                step = self._run(step)
            elif isinstance(row, Wait) and not self._pass_time():
                break
            else:
                step = row.next
        return Rehearsal(
            call=self._call, now=self._now, links=tuple(self._links), lines=self._lines
        )

    def clear(self, call: Call) -> None:
        """The draft has run the dial policy already."""

    def recall(self, call: Call) -> None:
        """Nothing is remembered."""

    def brain_of(self, call: Call) -> Brain:
        return RuleBrain()

    def is_mobile(self, call: Call) -> bool:
        return False

    def busy(self, household: str) -> dict[str, When]:
        return {}

    def log(self, call_id: str) -> tuple[Link, ...]:
        return tuple(self._links)

    def _run(self, step: Step) -> Step:
        done = advance(step, self._call, self._inbox, self._now, self)
        self._call, self._inbox = done.call, self._inbox[done.consumed :]
        self._links += done.links
        for effect in done.effects:
            if isinstance(effect, effects.Speak):
                text = f"{effect.firm} {effect.rest}"
                at = self._now + _WORD * len(text.split())
                self._inbox += (events.Played(id=f"played {len(self._links)}", at=at, text=text),)
        return done.next

    def _pass_time(self) -> bool:
        """False if only the user can move the call on."""
        call = self._call
        if self._inbox:
            self._now = max(self._now, *(event.at for event in self._inbox))
            return True
        is_timed = call.ending or call.interview.alarm or call.far_end.party in _ON_A_TIMER
        if is_timed and not call.question:
            self._now = max(call.deadline or self._now, self._now + _BREATH)
            return True
        return False
