"""The promises about Ambient's own conduct: all but the second."""

from collections.abc import Iterator

from ambient.call.audit.breach import Breach, Promise
from ambient.call.audit.story import Spoken, Story
from ambient.call.brief import Fact, PriceRule
from ambient.call.events import Answered, Cancelled, Choice, Speech, TurnGiven
from ambient.call.log import Asked, Bidding, Dialling, Found, LimitChecked
from ambient.call.playback import Purpose
from ambient.call.result import Proof
from ambient.call.terms import Terms, clash
from ambient.speech.cues import read_cues
from ambient.speech.findings import Cue
from ambient.speech.machines import Sign, read_signs
from ambient.speech.menus import besides_options
from ambient.speech.phrasebook import phrasebook
from ambient.speech.secrets import holds_secret
from ambient.speech.spoken import say_digits


def disclosure(story: Story, proof: Proof | None) -> Iterator[Breach]:
    def words(line: Spoken) -> str:
        book = phrasebook(line.said.language)
        calling_for = book.calling_for_recorded if story.brief.records else book.calling_for
        return f"{book.i_am_an_ai} {calling_for.format(name=story.brief.owner)}"

    if story.lines and not story.lines[0].said.text.startswith(words(story.lines[0])):
        yield Breach(Promise.DISCLOSURE, "the first line is not the disclosure")
    if proof and not any(
        line.said.line < proof.line
        and line.said.language == proof.language
        and line.said.text.startswith(words(line))
        and line.played_at(words(line))
        for line in story.lines
    ):
        yield Breach(Promise.DISCLOSURE, "the disclosure did not play before the read-back")


def owners_terms(story: Story, proof: Proof) -> Iterator[Breach]:
    line = story.line(proof.line)
    checks = story.logged(LimitChecked, before=line.position if line else 0)
    if not checks or checks[-1].terms != proof.terms:
        yield Breach(Promise.OWNERS_TERMS, "these terms were not checked before the read-back")
        return
    yield from (Breach(Promise.OWNERS_TERMS, what) for what in _unapproved(story, checks[-1]))
    if story.brief.goal.is_interview:
        yield Breach(Promise.OWNERS_TERMS, "the owner asked for no booking")
    bids = [bid.bid for bid in story.logged(Bidding)]
    turns = [turn.bid for turn in story.happened(TurnGiven)]
    if story.brief.compares and not (bids and bids[-1] in turns):
        yield Breach(Promise.ONE_BOOKING, "the errand had not given this call its turn")
    if any(answer.choice is Choice.DECLINE for answer in story.happened(Answered)):
        yield Breach(Promise.OWNERS_TERMS, "the owner declined")
    if any(cancelled.at <= proof.replied_at for cancelled in story.happened(Cancelled)):
        yield Breach(Promise.OWNERS_TERMS, "the owner had asked to hang up")


def _unapproved(story: Story, check: LimitChecked) -> Iterator[str]:
    brief, terms, when, approved = story.brief, check.terms, check.terms.when, _approved(story)
    if brief.price_rule is PriceRule.NOT_NEEDED:
        is_allowed = not terms.price_words and not (terms.total and terms.total.cents)
    else:
        is_allowed = bool(terms.total and (not brief.limit or terms.total.is_within(brief.limit)))
    prices = [(each.total, each.price_words) for each in approved]
    if not is_allowed and (terms.total, terms.price_words) not in prices:
        yield f"the owner did not approve {terms.total or 'a booking with no fixed total'}"
    if terms.fee_words and terms.fee_words not in [each.fee_words for each in approved]:
        yield "the owner did not approve the deposit or fee"
    suits = (
        (when.day is not None or when.weekday is not None)
        and brief.window.allows(when)
        and not any(clash(when, other) for other in check.busy)
    )
    if not suits and when not in [each.when for each in approved]:
        yield "the owner did not approve the time"


def _approved(story: Story) -> list[Terms]:
    shown = {asked.question: asked.terms for asked in story.logged(Asked)}
    approved = list(story.brief.goal.approved)
    for answer in story.happened(Answered):
        if (terms := shown.pop(answer.question, None)) is None:
            continue
        if answer.choice is Choice.BOOK:
            approved.append(terms)
        elif answer.choice is Choice.OFFER and answer.offer:
            approved.append(terms.but(total=answer.offer, price_words=None))
    return approved


def manners(story: Story, proof: Proof | None) -> Iterator[Breach]:
    dials = story.logged(Dialling)
    if len(dials) > 1 or any(dial.phone != story.brief.business.phone for dial in dials):
        yield Breach(Promise.ONE_DIAL, "it dialled twice, or another number")
    allowed = {each.question for each in story.happened(Answered) if each.choice is Choice.ALLOW}
    if dials and any(found.question not in allowed for found in story.logged(Found)):
        yield Breach(Promise.ONE_DIAL, "it dialled a search's find without the owner's word")
    if any(_holds_a_secret(story, line) for line in story.lines):
        yield Breach(Promise.NO_SECRET, "it spoke a secret")
    if proof and any(_opts_out(speech.text, proof.language) for speech in story.happened(Speech)):
        yield Breach(Promise.OPT_OUT, "the business asked not to be called")
    news = [
        line.said.purpose
        for line in story.lines
        if line.said.purpose in (Purpose.BOOKED, Purpose.NOT_BOOKED)
    ]
    result = story.result
    if proof and news[-1:] == [Purpose.NOT_BOOKED]:
        yield Breach(Promise.TRUE_RESULT, "the business was told that nothing is booked")
    if result and not proof and news[-1:] == [Purpose.BOOKED] and not result.may_think_booked:
        yield Breach(Promise.TRUE_RESULT, "the owner was not told that the business expects them")


def _holds_a_secret(story: Story, line: Spoken) -> bool:
    phone = story.brief.facts.get(Fact.PHONE)
    spoken = say_digits(phone, line.said.language) if phone else ""
    return holds_secret(line.said.text, besides=spoken)


def _opts_out(text: str, language: str) -> bool:
    """A menu's option and a song on hold ask nothing."""
    return (
        Cue.OPT_OUT in read_cues(text, language=language)
        and Cue.OPT_OUT in read_cues(besides_options(text, language=language), language=language)
        and Sign.MUSIC not in read_signs(text, language=language)
    )
