"""Takes notes on one thing that the business said."""

import re
from dataclasses import dataclass
from datetime import datetime, time
from functools import partial

from ambient.call.brief import Brief, PriceRule
from ambient.call.notes import Notes
from ambient.speech.cues import conversation_cues, read_cues
from ambient.speech.figures import read_figures
from ambient.speech.findings import Amount, Cue, Figures, PriceKind, Topic
from ambient.speech.overlap import letters
from ambient.speech.utterance import with_a_number, words_of
from ambient.speech.values import Hours, Money, When, Window

# Their words on a price are shown to the owner and read back, so they must stay short.
_MOST_QUOTED_CHARS = 240
# A new price this many times lower than the last is more likely a discount, or misheard.
_STEEPEST_DROP = 3
_CLAUSE_END = re.compile(r"(?<=[.!?;])\s+|,\s+(?=(?:and|y|und)\s)")
_ON_PRICE = frozenset({Cue.EXTRA_CHARGE, Cue.NO_PRICE, Cue.FEE})
# For a meal, "at seven" is in the evening.
_MEAL = re.compile(r"\b(?:table|dinner|supper)\b", re.IGNORECASE)
_MEAL_HOURS = Hours(start=time(11), end=time(22, 30))


@dataclass(frozen=True)
class Heard:
    text: str
    language: str
    now: datetime
    """In the household's zone."""
    currency: str
    cues: frozenset[Cue]
    figures: Figures

    def words_on_price(self) -> str:
        clauses = _CLAUSE_END.split(self.text)
        if len(clauses) > 1:
            priced = self._with_an_amount(clauses)
            clauses = [each for each in clauses if each in priced or self._remarks_on_price(each)]
        return _shorten(" ".join(clauses) or self.text)

    def _with_an_amount(self, clauses: list[str]) -> list[str]:
        language = self.language
        counted = with_a_number(clauses, self.text, language)
        if len(counted) == 1 and self.figures.amounts:
            return counted
        read = partial(read_figures, language=language, now=self.now, currency=self.currency)
        return [each for each in counted if read(each).amounts]

    def _remarks_on_price(self, clause: str) -> bool:
        remarks = _ON_PRICE & self.cues
        return bool(remarks and remarks & conversation_cues(words_of(clause), self.language))


def likely_hours(job: str) -> tuple[Hours, ...]:
    return (_MEAL_HOURS,) if _MEAL.search(job) else ()


def listen(text: str, language: str, at: datetime, notes: Notes, brief: Brief) -> Heard:
    now, when = brief.local(at), notes.terms.when
    likely = Window(
        days=(*([when.day] if when.day else []), *brief.window.days),
        hours=(
            *([Hours(start=when.start, end=when.start)] if when.start else []),
            *brief.window.hours,
            *likely_hours(brief.job),
        ),
    )
    is_unpriced = brief.price_rule is PriceRule.NOT_NEEDED
    figures = read_figures(
        text,
        language=language,
        now=now,
        currency=brief.currency,
        expecting=notes.expecting or (Topic.TIME if is_unpriced else None),
        likely=likely,
    )
    return Heard(text, language, now, brief.currency, read_cues(text, language=language), figures)


def note(notes: Notes, heard: Heard, brief: Brief) -> Notes:
    amounts = [amount for amount in heard.figures.amounts if not amount.withdrawn]
    prices = [amount for amount in amounts if amount.kind is not PriceKind.FEE]
    if len(prices) < len(amounts) or Cue.FEE in heard.cues:
        notes = notes.with_terms(fee_words=_joined(notes.terms.fee_words, heard.words_on_price()))
    notes = _note_prices(notes, heard, prices) if prices else _note_remark(notes, heard, brief)
    notes = _note_time(notes, heard, brief)
    for topic in heard.figures.doubts:
        notes = notes.doubting(topic)
    return notes


def with_extra(notes: Notes, words: str) -> Notes:
    """They have added something to the price, so what was a total is one no longer."""
    return notes.with_loose_price(_joined(notes.price_said, words))


def _note_prices(notes: Notes, heard: Heard, prices: list[Amount]) -> Notes:
    # In "150? I could do 160" they only repeat the owner's offer.
    prices = [price for price in prices if price.money != notes.offer] or prices
    totals = tuple(dict.fromkeys(p.money for p in prices if p.kind is PriceKind.TOTAL))
    if totals == (notes.offer,) and Cue.REFUSES in heard.cues:
        return notes.but(offer=None)
    known = notes.terms.total
    is_a_fraction = known and any(0 < t.cents * _STEEPEST_DROP < known.cents for t in totals)
    if prices[-1].kind is PriceKind.DISCOUNT or is_a_fraction:
        return notes.doubting(Topic.PRICE)
    words = heard.words_on_price()
    sums_up = prices[0].kind is PriceKind.PART
    is_open = Cue.NO_PRICE in heard.cues or (Cue.EXTRA_CHARGE in heard.cues and not sums_up)
    if len(totals) == 1 and prices[-1].kind is PriceKind.TOTAL and not is_open:
        return notes.with_total(totals[0]).but(price_said=words, totals=totals)
    only_adds = all(price.kind is PriceKind.PART for price in prices) and notes.terms.total
    loose = with_extra(notes, words) if only_adds else notes.with_loose_price(words)
    return loose.but(totals=() if is_open else totals, suspended=None)


def _note_remark(notes: Notes, heard: Heard, brief: Brief) -> Notes:
    """What a line with no amount in it does to the price."""
    cues = heard.cues
    if Cue.EXTRA_CHARGE in cues or (Cue.NO_PRICE in cues and notes.terms.total):
        return with_extra(notes, heard.words_on_price()).but(totals=())
    if notes.offer:
        return _note_reply_to_offer(notes, notes.offer, cues)
    if Cue.FREE in cues and notes.terms.total is None and not notes.is_loose:
        return notes.with_total(Money(cents=0, currency=brief.currency))
    if notes.suspended and Cue.ALL_INCLUSIVE in cues:
        return notes.with_total(notes.suspended).but(price_said=str(notes.suspended))
    if notes.is_loose and notes.asked_for_total and Cue.QUESTION not in cues:
        return notes.with_terms(price_words=notes.price_said)
    if Cue.NO_PRICE in cues and not notes.is_loose and brief.price_rule is not PriceRule.NOT_NEEDED:
        return notes.but(asked_for_total=True).with_loose_price(heard.words_on_price())
    return notes


def _note_reply_to_offer(notes: Notes, offer: Money, cues: frozenset[Cue]) -> Notes:
    if Cue.REFUSES in cues:
        return notes.but(offer=None)
    if Cue.AGREES in cues and Cue.HOLD not in cues:
        return notes.with_total(offer).but(price_said=str(offer), totals=(offer,))
    return notes


def _note_time(notes: Notes, heard: Heard, brief: Brief) -> Notes:
    known = notes.terms.when
    if Cue.MOVES_TIME in heard.cues and not heard.figures.slots:
        return notes.doubting(Topic.TIME) if known.start else notes
    agrees = Cue.AGREES in heard.cues and not heard.cues & {Cue.REFUSES, Cue.HOLD}
    if heard.figures.slots or agrees:
        known = _over(_asked_for(brief.window, takes_time=not heard.figures.slots), known)
    slots = tuple(_over(known, slot) for slot in heard.figures.slots) or (known,)
    if Cue.DATE_OPEN in heard.cues:
        slots = tuple(s.but(day=None, weekday=s.day.weekday()) if s.day else s for s in slots)
    when = slots[0]
    if when == notes.terms.when and not heard.figures.slots:
        return notes
    given = {Topic.DAY: when.day or when.weekday is not None, Topic.TIME: when.start is not None}
    settled = {topic for topic, is_given in given.items() if is_given}
    notes = notes.with_terms(when=when).but(
        slots=slots,
        doubts=notes.doubts - settled,
        asks={topic: count for topic, count in notes.asks.items() if topic not in settled},
    )
    is_past = when.day == heard.now.date() and when.start and when.start < heard.now.time()
    return notes.doubting(Topic.TIME) if is_past else notes


def _asked_for(window: Window, *, takes_time: bool) -> When:
    """The one day, and the one time, that Ambient asked for. "Sure" agrees to those."""
    starts = [hours.start for hours in window.hours if hours.start == hours.end]
    return When(
        day=window.days[0] if len(window.days) == 1 else None,
        start=starts[0] if takes_time and len(starts) == len(window.hours) == 1 else None,
    )


def _over(known: When, new: When) -> When:
    """`new`, with the day or the time that it leaves out taken from `known`."""
    day = new if new.day or new.weekday is not None else known
    hours = new if new.start is not None else known
    return When(day=day.day, weekday=day.weekday, start=hours.start, end=hours.end)


def _joined(known: str | None, words: str) -> str:
    """Both remarks, unless the second only says again how the first ended."""
    if not known:
        return words
    repeats = " ".join(letters(words)[-2:]) in " ".join(letters(known))
    has_digits = any(figure not in known for figure in re.findall(r"\d+", words))
    return known if repeats and not has_digits else _shorten(f"{known} {words}")


def _shorten(words: str) -> str:
    words = " ".join(words.split())
    half = _MOST_QUOTED_CHARS // 2
    return words if len(words) <= _MOST_QUOTED_CHARS else f"{words[:half]} ... {words[-half:]}"
