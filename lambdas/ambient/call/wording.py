"""Fills the fixed lines in for one call, in one language."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from ambient.call.brief import Brief, Fact, Particular, PriceRule, Sharing
from ambient.call.goal import Book, CallOff, Change, Chase, CheckOn, Inquire, Rebook
from ambient.call.proposal import Detail
from ambient.call.record import Call, Sentence
from ambient.call.terms import Terms
from ambient.speech import spoken
from ambient.speech.languages import OWNER_LANGUAGE
from ambient.speech.phrasebook import Job, Phrasebook, phrasebook
from ambient.speech.values import Hours, Money, When
from ambient.speech.written import DAY_END, DAY_START, PARTS_OF_DAY

# More dates than this are given as a range, and more weekdays are not listed.
_LONGEST_LIST = 3
# A voice would read a longer run of digits as one huge number.
_DIGIT_RUN = re.compile(r"\d{5,}")


@dataclass(frozen=True)
class Wording:
    brief: Brief
    language: str
    translated_job: str | None = None

    @classmethod
    def of(cls, call: Call, language: str | None = None) -> "Wording":
        language = language or call.language
        return cls(call.brief, language, call.jobs.get(language))

    @property
    def book(self) -> Phrasebook:
        return phrasebook(self.language)

    @property
    def job(self) -> Job:
        return self.book.job(self.brief.job, self.translated_job, self.brief.owner)

    @property
    def facts(self) -> dict[str, str]:
        """Each fact that may be shared, as it is spoken."""
        return {
            fact.value: spoken.say_digits(value, self.language) if fact is Fact.PHONE else value
            for fact, value in self.brief.facts.items()
        }

    def fill(self, line: str, **values: str) -> str:
        return line.format(**self.facts, **values)

    @property
    def calling_for(self) -> str:
        book = self.book
        return self.fill(book.calling_for_recorded if self.brief.records else book.calling_for)

    @property
    def disclosure(self) -> str:
        return f"{self.book.i_am_an_ai} {self.calling_for}"

    @property
    def way_to_reach(self) -> str:
        book = self.book
        if Fact.PHONE not in self.brief.facts:
            return book.ring_this_number
        return self.fill(book.text_owner if self.brief.is_text_only else book.reach_owner)

    @property
    def service(self) -> str:
        """What a read-back names."""
        book, service = self.book, self.job.service
        match self.brief.goal:
            case Rebook():
                return book.new_time_for.format(service=service)
            case CallOff():
                return book.cancellation_of.format(service=service)
        return service

    @property
    def done(self) -> str:
        match self.brief.goal:
            case Rebook():
                return f"{self.book.booked} {self.book.moved}"
            case CallOff():
                return self.book.cancelled
        return self.book.booked

    @property
    def not_done_yet(self) -> str:
        is_change = isinstance(self.brief.goal, Change)
        return self.book.not_changed_yet if is_change else self.book.not_booked_yet

    @property
    def nothing_is_done(self) -> str:
        match self.brief.goal:
            case Change():
                return self.book.unchanged
            case Chase() | CheckOn():
                return self.fill(self.book.will_pass_on)
        return self.book.not_booked

    @property
    def purpose(self) -> str:
        """Why Ambient is calling, in a sentence."""
        match self.brief.goal:
            case Inquire():
                return self.book.about_a_question
            case Chase():
                return self.book.about_case.format(matter=self.brief.job)
            case CheckOn():
                return self.fill(self.book.checking_on)
        return self.fill(self.book.give_job, service=self.service)

    def value_of(self, fact: Particular) -> str:
        return _DIGIT_RUN.sub(lambda run: spoken.say_digits(run[0], self.language), fact.value)

    @property
    def request(self) -> str:
        """The first question of a call that settles terms."""
        book, window, goal = self.book, self.window, self.brief.goal
        if isinstance(goal, Change):
            when = self._when(goal.terms.when)
            booked = self.fill(book.has_booking, service=self.job.service, when=when)
            move = f"{book.ask_to_move} {window}?" if window else book.ask_new_time
            return f"{booked} {book.ask_to_cancel if isinstance(goal, CallOff) else move}"
        if isinstance(goal, Book) and goal.quote:
            return book.quote_stands.format(terms=self.terms(goal.quote))
        asks_price = self.brief.price_rule is not PriceRule.NOT_NEEDED
        if window:
            return (
                f"{self.job.request} {window}? {book.ask_price_too if asks_price else ''}".strip()
            )
        return f"{self.job.request}? {book.ask_when_and_price if asks_price else book.ask_day}"

    def detail(self, detail: Detail) -> str:
        book = self.book
        if detail is Detail.JOB:
            return self.purpose
        if detail is Detail.PHONE and self.brief.is_text_only:
            return self.way_to_reach
        if detail is Detail.WHEN:
            window = self.window
            return self.fill(book.give_window, window=window) if window else book.give_any_time
        lines = {
            Detail.NAME: book.give_name,
            Detail.PHONE: book.give_phone if Fact.PHONE in self.brief.facts else book.unknown,
            Detail.ADDRESS: book.give_address if Fact.ADDRESS in self.brief.facts else book.unknown,
            Detail.BUDGET: book.no_budget,
            Detail.SECRET: book.no_secrets,
            Detail.UNKNOWN: book.unknown,
        }
        return self.fill(lines[detail])

    def offer(self, total: Money) -> str:
        return self.fill(self.book.offer, total=spoken.say_money(total, self.language))

    def read_back(self, terms: Terms, attempt: int) -> str:
        first, last = self.book.read_backs[attempt]
        return f"{first} {self.terms(terms)} {last}"

    def receipt(self, terms: Terms) -> str:
        """The words that they agreed to, and a number that they can copy."""
        agreed = self.fill(self.book.receipt, terms=self.terms(terms))
        if Fact.PHONE not in self.brief.facts:
            return agreed
        way = self.book.text_owner if self.brief.is_text_only else self.book.reach_owner
        return f"{agreed} {way.format(name=self.brief.owner, phone=self.brief.facts[Fact.PHONE])}"

    def terms(self, terms: Terms) -> str:
        said = self.fill(
            self.book.read_back_terms,
            service=self.service,
            when=self._when(terms.when),
            price=self._price(terms).rstrip(".!?"),
        )
        if not terms.fee_words:
            return said
        return f"{said} {self.book.with_fee.format(words=terms.fee_words.rstrip('.!?'))}."

    @property
    def window(self) -> str:
        """The times that suit the owner, or nothing when any time does."""
        window, either = self.brief.window, f" {self.book.either} "
        days = [d for d in window.days if not window.weekdays or d.weekday() in window.weekdays]
        if len(days) > _LONGEST_LIST:
            first, last = self._day(min(days)), self._day(max(days))
            named = [self.book.day_range.format(first=first, last=last)]
        elif days:
            named = [self.book.on_day.format(day=self._day(day)) for day in days]
        else:
            weekdays = window.weekdays if len(window.weekdays) <= _LONGEST_LIST else ()
            named = [self._weekday(number) for number in weekdays]
        hours = [self._hours(hours) for hours in window.hours]
        return f"{either.join(named)} {either.join(hours)}".strip()

    def _price(self, terms: Terms) -> str:
        book = self.book
        if terms.total:
            total = spoken.say_money(terms.total, self.language)
            return book.total.format(total=total) if terms.total.cents else book.no_charge
        if terms.price_words:
            return book.no_fixed_total.format(words=terms.price_words)
        if isinstance(self.brief.goal, CallOff) and terms == Terms(when=terms.when):
            return book.no_charge
        return book.price_not_discussed if terms.price_words is None else book.price_open

    def _when(self, when: When) -> str:
        book = self.book
        if when.day:
            day = book.on_day.format(day=self._day(when.day))
        elif when.weekday is not None:
            day = f"{self._weekday(when.weekday)}, {book.date_open}"
        else:
            day = book.day_open
        if when.start is None:
            return f"{day}, {book.time_open}"
        return f"{day}, {spoken.say_time(when.start, when.end, self.language)}"

    def _day(self, day: date) -> str:
        return spoken.say_day(day, self.language)

    def _weekday(self, number: int) -> str:
        return self.book.on_weekday.format(weekday=spoken.say_weekday(number, self.language))

    def _hours(self, hours: Hours) -> str:
        for part, name in zip(PARTS_OF_DAY.values(), self.book.parts_of_day, strict=True):
            if hours == part:
                return name
        if hours.end == DAY_END:
            return self.book.after.format(time=spoken.say_time(hours.start, None, self.language))
        if hours.start == DAY_START:
            return self.book.before.format(time=spoken.say_time(hours.end, None, self.language))
        return spoken.say_time(hours.start, hours.end, self.language)


def sentence(call: Call, words: Callable[[Wording], str]) -> Sentence:
    """The same words in the call's language and in the owner's."""
    text = words(Wording.of(call))
    is_english = call.language == OWNER_LANGUAGE
    return Sentence(
        text=text, english=text if is_english else words(Wording.of(call, OWNER_LANGUAGE))
    )


def fixed(call: Call, line: Callable[[Phrasebook], str]) -> Sentence:
    return sentence(call, lambda wording: wording.fill(line(wording.book)))


def answer(call: Call, detail: Detail) -> Sentence:
    return sentence(call, lambda wording: wording.detail(detail))


def give_fact(call: Call, fact: Particular) -> Sentence:
    if call.sharing(fact) is not Sharing.SHARE:
        return fixed(call, lambda book: book.withheld)
    return sentence(
        call, lambda w: w.fill(w.book.give_fact, fact=fact.name, value=w.value_of(fact))
    )


def placeholders(call: Call, language: str | None = None) -> dict[str, str]:
    """What free text may name, with its spoken value. A fact that may not be shared is absent."""
    wording = Wording.of(call, language)
    shared = (fact for fact in call.brief.particulars if call.sharing(fact) is Sharing.SHARE)
    return {fact.key: wording.value_of(fact) for fact in shared} | wording.facts
