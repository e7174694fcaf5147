"""The read-back, and the reply to it."""

from datetime import datetime, timedelta
from operator import attrgetter

from ambient.call import noting
from ambient.call.floor import ANSWER_MARGIN, Utterance
from ambient.call.listening import verdict_on
from ambient.call.log import Judged
from ambient.call.move import Given, Move, Step, end, wait
from ambient.call.playback import STRAGGLER_GRACE, Line, Purpose
from ambient.call.record import Call, ReadBack
from ambient.call.result import Ending, Proof
from ambient.call.speaking import say
from ambient.call.wording import Wording, fixed, sentence
from ambient.speech.findings import Cue, Objection, Verdict

MOST_READ_BACKS = 5
MOST_UNANSWERED = 3
_TIME_TO_REPLY = timedelta(seconds=6)
_NEED_PLAIN_YES = attrgetter("need_plain_yes")
_NEED_NO_CONDITIONS = attrgetter("need_no_conditions")
_FOR_THE_BRAIN = frozenset({Cue.QUESTION, Cue.CANNOT_HELP, Cue.CALL_BACK})


def read_back(call: Call, given: Given) -> Move:
    counts, terms, last = call.counts, call.notes.terms, call.floor.line
    if counts.read_backs >= MOST_READ_BACKS or counts.unanswered_read_backs >= MOST_UNANSWERED:
        follow_ups = {fixed(call, line) for line in (_NEED_PLAIN_YES, _NEED_NO_CONDITIONS)}
        owed = tuple(words for words in call.owed if words not in follow_ups)
        return end(call.but(owed=owed), Ending.NO_CLEAN_YES)
    words = sentence(call, lambda wording: wording.read_back(terms, counts.read_backs))
    pending = ReadBack(
        line=counts.lines + 1,
        at=given.now,
        terms=terms,
        language=call.language,
        service=f"{Wording.of(call).job.service}, {call.brief.owner}",
    )
    # Someone who says "okay" along with it would cut every read-back short.
    is_firm = last and last.purpose is Purpose.READ_BACK and last.cut_at and not call.notes.changed
    call = call.but(read_back=pending, notes=call.notes.but(expecting=None))
    call = call.counting(read_backs=counts.read_backs + 1)
    if is_firm:
        return say(call.owing(words), given.now, Purpose.READ_BACK)
    return say(call, given.now, Purpose.READ_BACK, words)


def judge_reply(call: Call, given: Given) -> Move:
    """Judges all speech since the read-back afresh, so a late frame counts as an early one."""
    pending = call.read_back
    line = call.floor.numbered(pending.line) if pending else None
    if pending is None or line is None:
        raise ValueError("JudgeReply has no read-back to judge")
    replies = [(said, verdict_on(said.text, pending, call)) for said in pending.heard]
    for said, verdict in replies:
        if not verdict.is_harmless:
            judged = Judged(line=line.number, reason=verdict.reason)
            return _reopen(_void(call), said, verdict, given.now).after(judged)

    yes = next((said for said, v in replies if v.books and _answers(call, line, said)), None)
    if yes is None:
        return _without_a_yes(call, line, [said for said, _ in replies], given.now)
    call = call.but(unanswered=())
    if call.ending:
        return Move(call, Step.HEAR)
    proof = Proof(
        terms=pending.terms,
        line=line.number,
        read_back=line.text,
        reply=yes.text,
        replied_at=yes.at,
        language=pending.language,
        read_at=line.began_at or line.sent_at,
    )
    judged = Judged(line=line.number, reason="is a clean yes", proof=proof)
    return Move(call.but(proof=proof), Step.CLOSE).after(judged)


def _answers(call: Call, line: Line, said: Utterance) -> bool:
    """Whether the speech is known to have begun after the whole read-back had played."""
    onset = call.floor.onset_of(said.at)
    return bool(line.finished_at and onset and onset > line.finished_at + ANSWER_MARGIN)


def _void(call: Call) -> Call:
    if call.ending:
        call = call.but(owed=(sentence(call, lambda wording: wording.not_done_yet), *call.owed))
    return call.but(read_back=None, proof=None, ending=None, receipt=None)


def _without_a_yes(call: Call, line: Line, heard: list[Utterance], now: datetime) -> Move:
    after = [said for said in heard if said.at > line.over_at]
    if call.phone.is_up and not call.ending and line.cut_at is None:
        # The report that would place their words may be just behind them.
        settled = max((said.at + STRAGGLER_GRACE for said in after), default=None)
        until = settled or call.floor.quiet_since(line.over_at) + _TIME_TO_REPLY
        if now < until:
            return wait(call, until)

    judged = Judged(line=line.number, reason="has no yes after the whole read-back")
    call = _void(call)
    if not call.phone.is_up or call.instructions:
        return Move(call.but(resumes=True), Step.HEAR).after(judged)
    if not after or line.cut_at:
        call = call.counting(unanswered_read_backs=call.counts.unanswered_read_backs + 1)
    if line.cut_at is None:
        call = call.owing(fixed(call, _NEED_PLAIN_YES))
    return Move(call, Step.READ_BACK).after(judged)


def _reopen(call: Call, said: Utterance, verdict: Verdict, now: datetime) -> Move:
    """Back to the conversation, with the follow-up that fits the objection."""
    objection, notes = verdict.objection, call.notes
    is_noted = notes.changed or said.cues & {Cue.QUESTION, Cue.FEE, Cue.ALL_INCLUSIVE}
    if objection in (Objection.CHARGE, Objection.RATE) and not is_noted:
        notes = noting.with_extra(notes, said.text)
        call = call.but(notes=notes)
    is_theirs = call.far_end.is_person and call.disclosed and Cue.SECRET_REQUEST not in call.cues
    if not call.phone.is_up or call.must_end or not is_theirs:
        return Move(call, Step.HEAR)
    if Cue.REPEAT not in call.cues and call.cues & _FOR_THE_BRAIN:
        return Move(call, Step.THINK)
    if notes.changed or Cue.REPEAT in call.cues:
        return Move(call, Step.CHECK_LIMIT)
    if objection is Objection.NEGATION:
        return say(call, now, Purpose.TALK, fixed(call, lambda book: book.ask_correction))
    if objection is Objection.CONDITION:
        return Move(call.owing(fixed(call, _NEED_NO_CONDITIONS)), Step.CHECK_LIMIT)
    call = call.owing(fixed(call, _NEED_PLAIN_YES))
    return Move(call, Step.THINK if objection is Objection.UNKNOWN_WORDS else Step.CHECK_LIMIT)
