"""Promise 2: a clean yes to a fully played read-back, which was not taken back."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from ambient.call import verdicts
from ambient.call.audit.breach import Breach, Promise
from ambient.call.audit.story import Spoken, Story
from ambient.call.events import Interrupted, JobTranslated, PartialSpeech, Speech, SpeechBegan
from ambient.call.goal import CallOff
from ambient.call.log import Received
from ambient.call.playback import Purpose
from ambient.call.result import Proof
from ambient.speech import spoken
from ambient.speech.findings import Verdict
from ambient.speech.overlap import is_excerpt, is_tail
from ambient.speech.phrasebook import phrasebook

# Speech is reported at its first recognised word, so a report this early began during the line.
_MARGIN = timedelta(seconds=0.3)


def clean_yes(story: Story, proof: Proof) -> Iterator[Breach]:
    return (Breach(Promise.CLEAN_YES, what) for what in _faults(story, proof))


def _faults(story: Story, proof: Proof) -> Iterator[str]:
    read_backs = [line for line in story.lines if line.said.purpose is Purpose.READ_BACK]
    line = read_backs[-1] if read_backs else None
    if line is None or (line.said.line, line.said.text) != (proof.line, proof.read_back):
        yield "the proof is not of the call's last read-back"
        return
    yield from (
        f"the read-back does not say {words!r}"
        for words in _terms_in_words(story, proof)
        if words not in line.said.text
    )
    ended = line.played_at(line.said.text)
    if ended is None or any(isinstance(event, Interrupted) for event in line.events):
        yield "the read-back did not play to its end"
        return
    yield from _faults_in_the_yes(story, proof, ended)
    yield from _second_thoughts(story, proof, line)


def _terms_in_words(story: Story, proof: Proof) -> Iterator[str]:
    terms, when, language = proof.terms, proof.terms.when, proof.language
    book = phrasebook(language)
    yield story.brief.owner
    if terms.total:
        total = spoken.say_money(terms.total, language)
        yield book.total.format(total=total) if terms.total.cents else book.no_charge
    elif terms.price_words:
        yield book.no_fixed_total.format(words=terms.price_words).rstrip(".!?")
    elif (
        isinstance(story.brief.goal, CallOff) and not terms.fee_words and terms.price_words is None
    ):
        yield book.no_charge
    else:
        yield book.price_not_discussed if terms.price_words is None else book.price_open
    if terms.fee_words:
        yield terms.fee_words.rstrip(".!?")
    if when.day:
        yield spoken.say_day(when.day, language)
    else:
        yield book.day_open if when.weekday is None else book.date_open
    yield book.time_open if when.start is None else spoken.say_time(when.start, when.end, language)


def _faults_in_the_yes(story: Story, proof: Proof, ended: datetime) -> Iterator[str]:
    finals = story.happened(Speech)
    if (proof.reply, proof.replied_at) not in [(speech.text, speech.at) for speech in finals]:
        yield "the business never said the reply in the proof"
        return
    if not (verdict := _judge(story, proof, proof.reply)).books:
        yield f"the reply {verdict.reason}"
    if is_tail(proof.reply, proof.read_back):
        yield "the reply is an echo of the read-back"
    earlier = max((speech.at for speech in finals if speech.at < proof.replied_at), default=None)
    onsets = [
        onset.at
        for onset in story.happened(SpeechBegan)
        if onset.at <= proof.replied_at and (earlier is None or onset.at > earlier)
    ]
    if not onsets or onsets[0] <= ended + _MARGIN:
        yield "the reply is not known to have begun after the read-back"


def _second_thoughts(story: Story, proof: Proof, line: Spoken) -> Iterator[str]:
    finals = story.happened(Speech)
    since = [e.event for e in story.entries[line.position :] if isinstance(e, Received)]
    goodbyes = (each.at for each in story.lines if each.said.purpose is Purpose.BOOKED)
    told_at = max((at for at in goodbyes if at >= line.at), default=None)
    heard = [
        event.text
        for event in since
        if isinstance(event, Speech)
        and not (
            told_at
            and verdicts.is_about_the_receipt(event.text, proof.language)
            and event.at >= proof.replied_at
        )
    ]
    # Speech that the hang-up cut off has no final transcript.
    last_final = max(speech.at for speech in finals) if finals else line.at
    partials = [
        partial.text for partial in story.happened(PartialSpeech) if partial.at > last_final
    ]
    if not partials and any(onset.at > last_final for onset in story.happened(SpeechBegan)):
        yield "the business began to say something that was never transcribed"
    own = [later.said.text for later in story.lines if later.at >= line.at]
    for text in (*heard, *partials[-1:]):
        is_echo = any(is_tail(text, said) or is_excerpt(text, said) for said in own)
        if not is_echo and not (verdict := _judge(story, proof, text)).is_harmless:
            yield f"the business also said {text[:100]!r}, which {verdict.reason}"


def _judge(story: Story, proof: Proof, text: str) -> Verdict:
    brief, language = story.brief, proof.language
    translations = (event.jobs.get(language) for event in story.happened(JobTranslated))
    said = next((job for job in translations if job and job in proof.read_back), None)
    service = f"{phrasebook(language).job(brief.job, said, brief.owner).service}, {brief.owner}"
    at = proof.replied_at
    return verdicts.judge(text, brief, proof.terms, language=language, service=service, at=at)
