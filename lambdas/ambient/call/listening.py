"""Folds one final transcript into the call record."""

from datetime import timedelta

from ambient.call import noting
from ambient.call.events import CUT_MARK, MAX_SPEECH_CHARS, Speech
from ambient.call.facts import named_in, without
from ambient.call.far_end import TIME_TO_HAND_OVER, WAITS, FarEnd, Party
from ambient.call.floor import Utterance
from ambient.call.noting import Heard
from ambient.call.proposal import CAPTION_CHARS, Detail, Speaker, Turn
from ambient.call.question import Closure, Matter
from ambient.call.record import Call, Consent, ReadBack
from ambient.call.result import Ending
from ambient.call.wording import answer, fixed
from ambient.speech import replies
from ambient.speech.cues import read_cues
from ambient.speech.detect import detect_language
from ambient.speech.findings import Cue, Verdict
from ambient.speech.languages import OWNER_LANGUAGE
from ambient.speech.machines import read_signs
from ambient.speech.menus import read_options
from ambient.speech.overlap import letters
from ambient.speech.phrasebook import phrasebook
from ambient.speech.secrets import HIDDEN
from ambient.speech.values import When
from ambient.speech.written import write_when

# A radio or a loop of announcements must not grow the record.
_UNANSWERED_KEPT = 8
# Speech that begins this soon after a line is a reply to it.
_REPLY_DELAY = timedelta(seconds=5)
# A greeting with nothing but these comes from someone who has not heard the opening.
_FIRST_WORDS = frozenset({Cue.GREETING, Cue.QUESTION, Cue.ASKS_JOB})
# These neither give consent nor get on with the business of the call.
_UNDECIDED = _FIRST_WORDS | WAITS | {Cue.REPEAT, Cue.ASKS_IF_ROBOT, Cue.ASKS_WHO}
_FINAL = {Cue.OPT_OUT: Ending.OPTED_OUT, Cue.OBJECTS: Ending.OBJECTED}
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
    heard = noting.listen(text, call.language, speech.at, call.notes, call.brief)
    far_end = call.far_end if is_harmless else _who_speaks(call, heard, speech)
    # A menu offers other languages, and a song may be in any.
    may_switch = far_end.party in (Party.PERSON, Party.HOLD, Party.VOICEMAIL) and not is_harmless
    if may_switch and call.ending in (None, Ending.BOOKED):
        call = _follow_language(call, text)
    if call.language != heard.language:
        heard = noting.listen(text, call.language, speech.at, call.notes, call.brief)
        far_end = _who_speaks(call, heard, speech)
    utterance = _utterance(call, heard, speech)

    english = _gloss(heard, verdict) if call.language != OWNER_LANGUAGE else None
    turn = Turn(speaker=Speaker.BUSINESS, text=text[:CAPTION_CHARS], at=speech.at, english=english)
    call = call.with_turn(turn).counting(nudges=0)
    call = call.but(unanswered=(*call.unanswered, utterance)[-_UNANSWERED_KEPT:])
    if Cue.SECRET_REQUEST in heard.cues:
        call = call.but(secret_at=speech.at)
    if call.read_back:
        call = call.but(read_back=_with_reply(call.read_back, utterance))
    if ending := next((ending for cue, ending in _FINAL.items() if cue in heard.cues), None):
        call = call.but(far_end=call.far_end.becoming(Party.PERSON, speech.at))
        return _told_to_stop(call, ending)
    return call if is_harmless else _take_meaning(call, far_end, heard, utterance)


def _told_to_stop(call: Call, ending: Ending) -> Call:
    opted_out = call.opted_out or ending is Ending.OPTED_OUT
    call = call.closing_question(Closure.CALL_ENDED)
    return call.but(opted_out=opted_out, must_end=Ending.OPTED_OUT if opted_out else ending)


def _utterance(call: Call, heard: Heard, speech: Speech) -> Utterance:
    """Giving a secret is no request for one, and nor is asking for a fact that the owner gave."""
    figures, cues = heard.figures, heard.cues
    if HIDDEN in heard.text or _asks_only_for_facts(call, heard):
        cues -= {Cue.SECRET_REQUEST}
    has_figures = bool(figures.amounts or figures.slots or figures.doubts)
    return Utterance(text=heard.text, at=speech.at, cues=cues, has_figures=has_figures)


def _asks_only_for_facts(call: Call, heard: Heard) -> bool:
    facts = call.brief.particulars
    if Cue.SECRET_REQUEST not in heard.cues or not named_in(heard.text, facts):
        return False
    return Cue.SECRET_REQUEST not in read_cues(without(heard.text, facts), language=heard.language)


def _who_speaks(call: Call, heard: Heard, speech: Speech) -> FarEnd:
    line, began = call.floor.line, call.floor.onset_of(speech.at) or speech.at
    is_in_time = line is not None and line.over_at <= began <= line.over_at + _REPLY_DELAY
    # With terms at stake Ambient has asked who is there, and a song's "yeah" is no answer to that.
    is_bare_yes = call.far_end.is_guess and call.is_under_way and says_only_yes(call, heard.text)
    return call.far_end.hearing(
        _utterance(call, heard, speech),
        read_signs(heard.text, language=heard.language),
        read_options(heard.text, language=heard.language),
        replies=is_in_time and not is_bare_yes,
    )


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


def says_only_yes(call: Call, text: str) -> bool:
    now = call.brief.local(call.created_at)
    return replies.judge(text, language=call.language, total=None, when=When(), now=now).books


def _with_reply(read_back: ReadBack, utterance: Utterance) -> ReadBack:
    return read_back.but(heard=tuple(sorted((*read_back.heard, utterance), key=lambda u: u.at)))


def _follow_language(call: Call, text: str) -> Call:
    language = detect_language(text, current=call.language)
    if language == call.language:
        return call
    return call.but(language=language, disclosed=False, owed=()).counting(openings=0)


def _take_meaning(call: Call, far_end: FarEnd, heard: Heard, utterance: Utterance) -> Call:
    is_new = far_end.is_machine or far_end.is_guess or _is_new_listener(call, utterance)
    if far_end.party is not call.far_end.party:
        call = call.counting(openings=0)
    call = call.but(far_end=far_end, disclosed=call.disclosed and not is_new)
    if far_end.party is not Party.MENU and call.question and call.question.matter is Matter.MENU:
        call = call.closing_question(Closure.TERMS_CHANGED)
    # A greeting's figures are opening hours, and a recording's are adverts. Neither are terms.
    if not call.counts.lines or far_end.is_machine or far_end.is_guess:
        return call
    if call.consent is Consent.WANTED and call.disclosed:
        call = _take_consent(call, utterance)
        if call.consent is not Consent.SETTLED:
            return _owe_replies(call, heard, utterance)
    return _take_words(_owe_replies(call, heard, utterance), heard, utterance)


def _take_consent(call: Call, said: Utterance) -> Call:
    """Someone who has been asked, and gets on with the booking, has agreed by that."""
    if Cue.REFUSES in said.cues:
        is_plain = Cue.AGREES not in said.cues and not said.has_figures
        return _told_to_stop(call, Ending.OBJECTED) if is_plain else call
    if said.has_figures or said.cues - _UNDECIDED - {Cue.AGREES}:
        return call.but(consent=Consent.SETTLED).owing(answer(call, Detail.JOB))
    return call.but(consent=Consent.JUST_GIVEN) if Cue.AGREES in said.cues else call


def _owe_replies(call: Call, heard: Heard, utterance: Utterance) -> Call:
    if Cue.ASKS_IF_ROBOT in utterance.cues:
        call = _owe_the_truth(call, heard)
    if Cue.SECRET_REQUEST in utterance.cues:
        call = call.owing(answer(call, Detail.SECRET))
    if utterance.text.endswith(CUT_MARK):
        call = call.owing(fixed(call, lambda book: book.too_much))
    return call


def _take_words(call: Call, heard: Heard, utterance: Utterance) -> Call:
    if call.awaits_aside and call.far_end.is_person:
        answered = call.asides[-1].but(reply=call.transcript[-1])
        call = call.but(asides=(*call.asides[:-1], answered))
        if not utterance.has_figures:
            return call  # This "sure" answers the owner's question, and agrees to nothing else.
    if call.far_end.party is Party.HOLD and not utterance.cues & WAITS:
        return call
    notes = noting.note(call.notes, heard, call.brief)
    if call.question and notes.terms != call.question.terms:
        call = call.closing_question(Closure.TERMS_CHANGED)
    return call.but(notes=notes)


def _is_new_listener(call: Call, utterance: Utterance) -> bool:
    cues, line = utterance.cues, call.floor.line
    if cues & {Cue.TRANSFER, Cue.ASKS_WHO}:
        return True
    says_nothing_else = cues <= _FIRST_WORDS and not utterance.has_figures
    if call.far_end.is_guess:
        return False  # They are replying to the opening, which they have just heard.
    if not call.far_end.is_person:
        was_long = utterance.at - (call.far_end.since or utterance.at) >= TIME_TO_HAND_OVER
        is_back = not cues & WAITS and was_long and says_nothing_else
        return Cue.GREETING in cues or is_back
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
