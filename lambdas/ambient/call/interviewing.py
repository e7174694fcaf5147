"""Takes one thing that was said as an answer in an interview."""

from datetime import timedelta

from ambient.call import verdicts
from ambient.call.far_end import FarEnd
from ambient.call.floor import Utterance
from ambient.call.goal import Chase, CheckOn, Inquire, Promise
from ambient.call.interview import CONFIRM, DAY, NEEDS, SUPERVISOR, TICKET, Alarm, Gist, Interview
from ambient.call.playback import Purpose
from ambient.call.proposal import CAPTION_CHARS
from ambient.call.record import Call
from ambient.call.terms import Terms
from ambient.speech import cases, wellbeing
from ambient.speech.findings import Cue
from ambient.speech.overlap import letters
from ambient.speech.phrasebook import phrasebook
from ambient.speech.values import When
from ambient.speech.wellbeing import Flag, Reading

_GIST_OF = {Reading.FINE: Gist.NO, Reading.WORRYING: Gist.YES, Reading.UNCLEAR: Gist.UNCLEAR}
_DECIDES = frozenset({Cue.AGREES, Cue.REFUSES, Cue.CANNOT_HELP})
_PUTS_A_QUESTION = (Purpose.OPENING, Purpose.QUESTION, Purpose.HOLDING)
# "Yes we are" is a yes. A longer reply may say anything, so it is given only in their own words.
_LONGEST_GIST_WORDS = 3
_LONGEST_HELLO_WORDS = 4
_REMARKS_KEPT = 2
# A day that has passed is read as next year's. No promise is that far off.
_FURTHEST_PROMISE = timedelta(days=180)


def with_red_flags(call: Call, far_end: FarEnd) -> Call:
    """They count in any line of a check-in, even one that sounds like a mailbox.

    Words that come before the questions or after them answer none, and are kept for the owner.
    """
    if not isinstance(call.brief.goal, CheckOn):
        return call
    said, interview = call.transcript[-1], call.interview
    if flags := wellbeing.read_flags(said.text, language=call.language):
        return with_alarm(call, said.text, flags)
    is_more_than_hello = not call.disclosed and len(said.text.split()) > _LONGEST_HELLO_WORDS
    is_afterthought = call.ending is not None and not _is_courtesy(call, said.text)
    if far_end.is_person and (is_more_than_hello or is_afterthought):
        return call.but(
            interview=interview.but(remarks=(*interview.remarks, said)[-_REMARKS_KEPT:])
        )
    return call


def _is_courtesy(call: Call, text: str) -> bool:
    at, language = call.created_at, call.language
    return verdicts.judge(
        text, call.brief, Terms(), language=language, service="", at=at
    ).is_harmless


def with_alarm(call: Call, words: str, flags: frozenset[Flag] = frozenset()) -> Call:
    alarm = call.interview.alarm or Alarm(words=words)
    return call.but(interview=call.interview.but(alarm=alarm.but(flags=alarm.flags | flags)))


def take_answer(call: Call, said: Utterance) -> Call:
    topic, before = _topic_of(call, said), call.interview
    match call.brief.goal:
        case Chase():
            call = call.but(interview=_on_the_case(call, topic, said))
        case CheckOn() if topic:
            call = _on_wellbeing(call, topic, said)
        case _ if topic and not _only_asks(said) and not _is_filler(call, said):
            call = call.but(interview=_on_a_question(call, topic, said))
    return call if call.interview == before else call.counting(stalled=0)


def _topic_of(call: Call, said: Utterance) -> str | None:
    """Speech that began before a question had played goes on with the answer before."""
    line = call.floor.line
    if line and line.purpose is Purpose.NOT_BOOKED and isinstance(call.brief.goal, Inquire):
        return None if _is_courtesy(call, said.text) else call.interview.asking
    if line is None or line.purpose not in _PUTS_A_QUESTION or call.question:
        return None
    began = call.floor.onset_of(said.at) or said.at
    was_heard = line.cut_at is None and began >= line.over_at
    is_current = was_heard or line.purpose is Purpose.HOLDING
    return call.interview.asking if is_current else call.interview.asked_before


def _only_asks(said: Utterance) -> bool:
    asks = said.cues & {Cue.QUESTION, Cue.HOLD, Cue.TRANSFER}
    return bool(asks) and not said.has_figures and not said.cues & _DECIDES


def _is_filler(call: Call, said: Utterance) -> bool:
    return not said.has_figures and set(letters(said.text)) <= phrasebook(call.language).fillers


def _is_bare(text: str) -> bool:
    return "," not in text and len(text.split()) <= _LONGEST_GIST_WORDS


def _on_a_question(call: Call, topic: str, said: Utterance) -> Interview:
    turn, earlier = call.transcript[-1], call.interview.answers.get(topic)
    gist = Gist.WORDS
    if earlier:
        turn = turn.but(text=f"{earlier.said.text} {turn.text}"[-CAPTION_CHARS:])
    elif cases.does_not_know(said.text, language=call.language) and not said.has_figures:
        gist = Gist.UNCLEAR
    elif _is_bare(said.text) and len(said.cues & _DECIDES) == 1:
        gist = Gist.YES if Cue.AGREES in said.cues else Gist.NO
    return call.interview.with_answer(topic, gist, turn)


def _on_wellbeing(call: Call, topic: str, said: Utterance) -> Call:
    if topic == NEEDS:
        gist = Gist.NO if wellbeing.needs_nothing(said.text, language=call.language) else Gist.WORDS
        gist = Gist.UNCLEAR if gist is Gist.WORDS and Cue.REPEAT in said.cues else gist
    else:
        gist = _GIST_OF[wellbeing.read_answer(said.text, about=Flag(topic), language=call.language)]
    call = call.but(interview=call.interview.with_answer(topic, gist, call.transcript[-1]))
    if gist is Gist.UNCLEAR and Cue.REPEAT not in said.cues and not call.interview.hesitation:
        call = call.but(interview=call.interview.but(hesitation=call.transcript[-1]))
    if gist is not Gist.YES or call.interview.alarm:
        return call
    return with_alarm(call, said.text, frozenset({Flag(topic)}))


def _on_the_case(call: Call, topic: str | None, said: Utterance) -> Interview:
    interview, language, known = call.interview, call.language, call.interview.promise
    is_expected, now = topic in (TICKET, CONFIRM), call.brief.local(said.at)
    ticket = cases.read_ticket(said.text, language=language, is_expected=is_expected)
    rest = cases.without_ticket(said.text, language=language, is_expected=is_expected)
    day = cases.read_promised_day(rest, language=language, now=now)
    # Until the date is asked for, a day that they name may be that of the order or the fault.
    is_meant = topic in (DAY, CONFIRM) or set(letters(rest)) & phrasebook(language).promise_words
    is_promise = day and is_meant and now.date() <= day <= now.date() + _FURTHEST_PROMISE
    promise = Promise(ticket=ticket or known.ticket, day=day if is_promise else known.day)
    answers = {name: each for name, each in interview.answers.items() if name != CONFIRM}
    if promise != known:
        interview = interview.but(promise=promise, answers=answers)
    elif topic == CONFIRM:
        terms = Terms(when=When(day=known.day))
        verdict = verdicts.judge(rest, call.brief, terms, language=language, service="", at=said.at)
        if verdict.books:
            return interview.with_answer(CONFIRM, Gist.YES, call.transcript[-1])
        return interview if verdict.is_harmless else interview.but(answers=answers)
    if topic == SUPERVISOR and (Cue.TRANSFER in said.cues or not _only_asks(said)):
        return interview.with_answer(SUPERVISOR, Gist.WORDS, call.transcript[-1])
    return interview
