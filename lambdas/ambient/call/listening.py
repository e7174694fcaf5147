"""Folds one final transcript into the call record."""

from datetime import timedelta

from ambient.call import interviewing, noting, verdicts
from ambient.call.events import MAX_SPEECH_CHARS, Speech
from ambient.call.facts import named_in, without
from ambient.call.far_end import LONGEST_PICK_UP_WORDS, FarEnd, Party
from ambient.call.floor import Utterance
from ambient.call.meaning import take_meaning, told_to_stop
from ambient.call.noting import Heard
from ambient.call.proposal import CAPTION_CHARS, Speaker, Turn
from ambient.call.record import Call, ReadBack
from ambient.call.result import Ending
from ambient.call.steps import receipts
from ambient.speech import replies
from ambient.speech.cues import read_cues
from ambient.speech.detect import detect_language
from ambient.speech.findings import Cue, Verdict
from ambient.speech.languages import OWNER_LANGUAGE
from ambient.speech.machines import Sign, read_signs
from ambient.speech.menus import besides_options, read_options
from ambient.speech.overlap import letters
from ambient.speech.secrets import HIDDEN
from ambient.speech.values import When
from ambient.speech.written import write_when

# A radio or a loop of announcements must not grow the record.
_UNANSWERED_KEPT = 8
# Speech that begins this soon after a line is a reply to it.
_REPLY_DELAY = timedelta(seconds=5)
_PAUSE_IN_A_SENTENCE = timedelta(seconds=2)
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

    if call.ending is Ending.BOOKED and verdicts.is_about_the_receipt(text, call.language):
        turn = Turn(speaker=Speaker.BUSINESS, text=text[:CAPTION_CHARS], at=speech.at)
        return receipts.take_request(call.with_turn(turn), text)
    return _take_turn(call, text, speech)


def _take_turn(call: Call, text: str, speech: Speech) -> Call:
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
    if far_end.is_person and far_end.challenges > call.far_end.challenges:
        utterance = utterance.but(cues=utterance.cues | {Cue.ASKS_IF_ROBOT})

    ending = _final_word(call, far_end, heard, speech)
    english = _gloss(heard, verdict) if call.language != OWNER_LANGUAGE else None
    turn = Turn(speaker=Speaker.BUSINESS, text=text[:CAPTION_CHARS], at=speech.at, english=english)
    call = call.with_turn(turn).counting(nudges=0)
    call = call.but(unanswered=(*call.unanswered, utterance)[-_UNANSWERED_KEPT:])
    call = interviewing.with_red_flags(call, far_end)
    if call.interview.alarm:
        far_end = far_end.becoming(Party.PERSON, speech.at)
    if Cue.SECRET_REQUEST in heard.cues:
        call = call.but(secret_at=speech.at)
    if call.read_back:
        call = call.but(read_back=_with_reply(call.read_back, utterance))
    if ending:
        call = call.but(far_end=call.far_end.becoming(Party.PERSON, speech.at))
        return told_to_stop(call, ending)
    return call if is_harmless else take_meaning(call, far_end, heard, utterance)


def _final_word(call: Call, far_end: FarEnd, heard: Heard, speech: Speech) -> Ending | None:
    """An opt-out or an objection, even if a pause has split it. A menu or a song makes neither."""
    cues, language = heard.cues, call.language
    before = [turn for turn in call.transcript if turn.speaker is Speaker.BUSINESS][-1:]
    began = call.floor.onset_of(speech.at) or speech.at
    if before and before[0].text[-1].isalnum() and began - before[0].at <= _PAUSE_IN_A_SENTENCE:
        cues |= read_cues(f"{before[0].text} {heard.text}", language=language)
    if cues.isdisjoint(_FINAL):
        return None
    if (rest := besides_options(heard.text, language=language)) != heard.text:
        cues = read_cues(rest, language=language)
    if not far_end.is_person and Sign.MUSIC in read_signs(heard.text, language=language):
        return None
    return next((ending for cue, ending in _FINAL.items() if cue in cues), None)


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
    said, words = _utterance(call, heard, speech), letters(heard.text)
    is_own_name = set(letters(call.title)) <= set(words) and len(words) <= LONGEST_PICK_UP_WORDS
    has_spoken = call.counts.lines > 0
    so_far = call.far_end.menu_so_far(has_spoken=has_spoken)
    return call.far_end.hearing(
        said.but(cues=said.cues | {Cue.GREETING}) if is_own_name else said,
        read_signs(heard.text, language=heard.language),
        read_options(heard.text, language=heard.language, so_far=so_far),
        replies=is_in_time and not is_bare_yes,
        has_spoken=has_spoken,
    )


def verdict_on(text: str, read_back: ReadBack, call: Call) -> Verdict:
    return verdicts.judge(
        text,
        call.brief,
        read_back.terms,
        language=read_back.language,
        service=read_back.service,
        at=read_back.at,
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
