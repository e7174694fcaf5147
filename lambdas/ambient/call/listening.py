"""Folds one final transcript into the call record."""

from datetime import timedelta

from ambient.call import noting
from ambient.call.events import MAX_SPEECH_CHARS, Speech
from ambient.call.floor import Utterance
from ambient.call.noting import Heard
from ambient.call.proposal import Detail, Speaker, Turn
from ambient.call.record import Call, Closure, ReadBack
from ambient.call.result import Ending
from ambient.call.wording import answer, fixed
from ambient.speech import replies
from ambient.speech.detect import detect_language
from ambient.speech.findings import Cue, Verdict
from ambient.speech.languages import OWNER_LANGUAGE
from ambient.speech.overlap import letters
from ambient.speech.phrasebook import phrasebook
from ambient.speech.written import write_when

# A radio or a loop of announcements must not grow the record.
_UNANSWERED_KEPT = 8
_CAPTION_CHARS = 600
# After a hold this long, whoever speaks may be someone else.
_TIME_TO_HAND_OVER = timedelta(seconds=10)
_WAITS = frozenset({Cue.HOLD, Cue.TRANSFER})
# A greeting with nothing but these comes from someone who has not heard the opening.
_FIRST_WORDS = frozenset({Cue.GREETING, Cue.QUESTION, Cue.ASKS_JOB})
_GLOSSES = {
    Cue.OPT_OUT: "do not call again",
    Cue.SECRET_REQUEST: "a request for a secret",
    Cue.HOLD: "please hold",
    Cue.EXTRA_CHARGE: "an extra charge",
    Cue.FEE: "a deposit or fee",
    Cue.NO_PRICE: "no price yet",
    Cue.CANNOT_HELP: "they cannot help",
    Cue.REFUSES: "no",
    Cue.QUESTION: "a question",
    Cue.GREETING: "a greeting",
}


def take_speech(call: Call, speech: Speech) -> Call:
    call = call.but(floor=call.floor.with_final(speech.at))
    text = speech.text[:MAX_SPEECH_CHARS]
    if not text.strip() or call.floor.is_echo(text, speech.at):
        return call

    verdict = verdict_on(text, call.read_back, call) if call.read_back else None
    is_harmless = verdict is not None and verdict.is_harmless
    if not is_harmless and call.ending in (None, Ending.BOOKED):
        call = _follow_language(call, text)
    heard = noting.listen(text, call.language, speech.at, call.notes, call.brief)
    figures = heard.figures
    has_figures = bool(figures.amounts or figures.slots or figures.doubts)
    utterance = Utterance(text=text, at=speech.at, cues=heard.cues, has_figures=has_figures)

    english = _gloss(heard, verdict) if call.language != OWNER_LANGUAGE else None
    turn = Turn(speaker=Speaker.BUSINESS, text=text[:_CAPTION_CHARS], at=speech.at, english=english)
    call = call.with_turn(turn).counting(nudges=0)
    call = call.but(unanswered=(*call.unanswered, utterance)[-_UNANSWERED_KEPT:])
    if call.read_back:
        call = call.but(read_back=_with_reply(call.read_back, utterance))
    if Cue.OPT_OUT in heard.cues:
        call = call.closing_question(Closure.CALL_ENDED)
        return call.but(opted_out=True, must_end=Ending.OPTED_OUT)
    if Cue.OBJECTS in heard.cues:
        return call.closing_question(Closure.CALL_ENDED).but(must_end=Ending.OBJECTED)
    return call if is_harmless else _take_meaning(call, heard, utterance)


def verdict_on(text: str, read_back: ReadBack, call: Call) -> Verdict:
    return replies.judge(
        text,
        language=read_back.language,
        total=read_back.terms.total,
        when=read_back.terms.when,
        now=call.brief.local(read_back.at),
        service=read_back.service,
        business=call.brief.business.name,
    )


def _with_reply(read_back: ReadBack, utterance: Utterance) -> ReadBack:
    return read_back.but(heard=tuple(sorted((*read_back.heard, utterance), key=lambda u: u.at)))


def _follow_language(call: Call, text: str) -> Call:
    language = detect_language(text, current=call.language)
    if language == call.language:
        return call
    return call.but(language=language, disclosed=False, owed=()).counting(openings=0)


def _take_meaning(call: Call, heard: Heard, utterance: Utterance) -> Call:
    cues = heard.cues
    if _is_new_listener(call, utterance):
        call = call.but(disclosed=False)
    is_hold = bool(cues & _WAITS) and not utterance.has_figures
    call = call.but(holding_since=utterance.at if is_hold else None)
    if not call.counts.lines:
        return call  # A greeting's figures are opening hours, and never terms.

    if Cue.ASKS_IF_ROBOT in cues:
        call = _owe_the_truth(call, heard)
    if Cue.SECRET_REQUEST in cues:
        call = call.owing(answer(call, Detail.SECRET))
    if call.awaits_aside and not is_hold:
        answered = call.asides[-1].but(reply=call.transcript[-1])
        call = call.but(asides=(*call.asides[:-1], answered))
        if not utterance.has_figures:
            return call  # This "sure" answers the owner's question, and agrees to nothing else.
    notes = noting.note(call.notes, heard, call.brief)
    if call.question and notes.terms != call.question.terms:
        call = call.closing_question(Closure.TERMS_CHANGED)
    return call.but(notes=notes)


def _is_new_listener(call: Call, utterance: Utterance) -> bool:
    cues, line = utterance.cues, call.floor.line
    if cues & {Cue.TRANSFER, Cue.ASKS_WHO}:
        return True
    says_nothing_else = cues <= _FIRST_WORDS and not utterance.has_figures
    if call.holding_since:
        was_long = utterance.at - call.holding_since >= _TIME_TO_HAND_OVER
        return Cue.GREETING in cues or (was_long and says_nothing_else)
    spoke_over_the_line = line is not None and utterance.at < line.over_at
    return Cue.GREETING in cues and says_nothing_else and not spoke_over_the_line


def _owe_the_truth(call: Call, heard: Heard) -> Call:
    """Says yes first to "Are you a robot?", but not to "Are you a person?"."""
    book, words = phrasebook(call.language), set(letters(heard.text))
    if words & book.robot_words and not words & book.person_words:
        call = call.owing(fixed(call, lambda book: book.yes))
    return call.owing(fixed(call, lambda book: book.not_a_person))


def _gloss(heard: Heard, verdict: Verdict | None) -> str:
    """What code understood, for an owner who cannot read the words."""
    figures = heard.figures
    found = [
        *([f"this reply {verdict.reason}"] if verdict else []),
        *(str(amount.money) for amount in figures.amounts if not amount.withdrawn),
        *(write_when(slot, heard.now.date()) for slot in figures.slots),
        *(gloss for cue, gloss in _GLOSSES.items() if cue in heard.cues),
    ]
    return f"Understood: {'; '.join(found)}." if found else "No price, day or time in this."
