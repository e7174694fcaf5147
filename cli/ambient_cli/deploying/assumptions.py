"""Reads one call's log for what Ambient assumes about the carrier's frames."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import median

from ambient.call import events
from ambient.call.audit import audit
from ambient.call.audit.story import Spoken, Story
from ambient.call.log import Dialling
from ambient.call.playback import STRAGGLER_GRACE
from ambient.call.result import Ending, Outcome
from ambient.services.exports import Export
from ambient_cli.deploying.findings import Finding, broken, note, sound

# A shorter turn may be over before the recogniser has sent any part of it.
_WORDS_WITH_A_PARTIAL = 4
_MENDS = {
    Ending.DIAL_FAILED: "Twilio's console lists the error. 21215 is its geographic permissions.",
    Ending.NO_ROOM: "Twilio limits an account's calls at once until it has a Business profile.",
    Ending.LINE_FAILED: "Complete ConversationRelay's onboarding, and see the line function's log.",
    Ending.CRASHED: "The call's execution in Step Functions shows which step failed.",
    Ending.NOT_A_CONTACT: "Add your own number as a contact, or turn limits.contacts_only off.",
}
_USUAL_MENDS = {Outcome.REFUSED: "The dial policy refused it: see docs/phone-line.md."}
_TRY_AGAIN = "Run it again, pick up, and answer each question aloud."


def judge_line(export: Export) -> Iterator[Finding]:
    story = Story.read(export.links)
    yield _outcome(story)
    for breach in audit(export.links, export.head):
        yield broken(str(breach), "Report it, with the call's export.")
    if not story.logged(Dialling):
        return
    for assumption, otherwise, cases_in in _ASSUMPTIONS:
        cases = cases_in(story)
        count = f"{sum(cases)} of {len(cases)}"
        if not cases:
            yield note(f"Not seen: {assumption}.")
        elif all(cases):
            yield sound(f"Held, {count}: {assumption}.")
        else:
            yield broken(f"Held only {count}: {assumption}.", otherwise)
    yield _reply_time(story)


def _outcome(story: Story) -> Finding:
    result = story.result
    if result is None:
        return broken("The call has no result.", _MENDS[Ending.CRASHED])
    if result.ending is Ending.ANSWERED:
        return sound("The call ran to its end.")
    errors = [each.detail for each in story.happened(events.Disconnected) if each.detail]
    what = ", ".join(dict.fromkeys([result.ending.replace("_", " "), *errors]))
    mend = _MENDS.get(result.ending) or _USUAL_MENDS.get(result.outcome, _TRY_AGAIN)
    return broken(f"The call ended early: {what}.", mend)


def _socket_opened(story: Story) -> list[bool]:
    is_answered = any(p.status is events.Status.ANSWERED for p in story.happened(events.Progress))
    is_open = bool(story.happened(events.Connected))
    return [is_open] if is_open or is_answered else []


def _statuses_came(story: Story) -> list[bool]:
    return [bool(story.happened(events.Progress))] if story.happened(events.Connected) else []


def _words_reported(story: Story) -> list[bool]:
    return [line.played_at(line.said.text) is not None for line in _left_to_play(story)]


def _voice_signalled(story: Story) -> list[bool]:
    return [
        _has(line.events, events.PlaybackBegan) and _has(line.events, events.PlaybackStopped)
        for line in _left_to_play(story)
    ]


def _speech_signalled(story: Story) -> list[bool]:
    return [_has(before, events.SpeechBegan) for _, before in _turns(story)]


def _partials_came(story: Story) -> list[bool]:
    return [
        _has(before, events.PartialSpeech)
        for speech, before in _turns(story)
        if len(speech.text.split()) >= _WORDS_WITH_A_PARTIAL
    ]


def _interrupts_stop(story: Story) -> list[bool]:
    stops = story.happened(events.PlaybackStopped)
    return [
        any(abs(stop.at - cut.at) <= STRAGGLER_GRACE for stop in stops)
        for cut in story.happened(events.Interrupted)
    ]


_ASSUMPTIONS: tuple[tuple[str, str, Callable[[Story], list[bool]]], ...] = (
    (
        "Twilio signs the socket's address with its query string, and the socket opens",
        "No call can speak. The line function's log says if it refused the signature.",
        _socket_opened,
    ),
    (
        "status callbacks arrive, and are signed as expected",
        "A busy or unanswered call is noticed late.",
        _statuses_came,
    ),
    (
        "tokensPlayed reports every word as it was sent",
        "A disclosure or a read-back does not count as played, so nothing is booked.",
        _words_reported,
    ),
    (
        "agentSpeaking goes on and off around each line",
        "Ambient may be slow to notice that a line is over.",
        _voice_signalled,
    ),
    (
        "clientSpeaking on comes before each final transcript",
        "A yes without it is not accepted.",
        _speech_signalled,
    ),
    (
        "partial transcripts come before the final one",
        "Ambient may speak over a long turn.",
        _partials_came,
    ),
    (
        "speech over a line sends interrupt, and stops the voice",
        "Ambient may speak over the business.",
        _interrupts_stop,
    ),
)


def _reply_time(story: Story) -> Finding:
    """Both ends are timed at our edge, so the recogniser's wait for a turn's end is not in it."""
    whole, ours = [], []
    for previous, line in pairwise(story.lines):
        asked = [e.at for e in previous.events if isinstance(e, events.Speech)]
        began = [e.at for e in line.events if isinstance(e, events.PlaybackBegan)]
        if asked and began:
            whole.append((began[0] - asked[-1]).total_seconds())
            ours.append((line.at - asked[-1]).total_seconds())
    if not whole:
        return note("No reply could be timed.")
    return sound(
        f"Reply time, from your final transcript to Ambient's voice: median {median(whole):.2f} s, "
        f"slowest {max(whole):.2f} s, over {len(whole)}. "
        f"Ambient took {median(ours):.2f} s to choose its words."
    )


def _left_to_play(story: Story) -> list[Spoken]:
    """The lines that neither speech nor a hang-up cut short."""
    return [
        line
        for line in story.lines
        if not _has(line.events, events.Interrupted)
        and (line is not story.lines[-1] or _has(line.events, events.PlaybackStopped))
    ]


def _turns(story: Story) -> Iterator[tuple[events.Speech, list[events.Event]]]:
    """Each final transcript, with the events since the one before it."""
    since: list[events.Event] = []
    for event in story.events:
        if isinstance(event, events.Speech):
            yield event, since
            since = []
        else:
            since.append(event)


def _has(found: Sequence[events.Event], kind: type[events.Event]) -> bool:
    return any(isinstance(event, kind) for event in found)
