"""One call to one persona, with an owner who answers by a fixed rule."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from ambient.call.brief import Brief, Business, Fact, Particular, Sharing
from ambient.call.events import Answered, Choice, JobTranslated
from ambient.call.proposal import Brain
from ambient.call.question import CHOICES, Matter, Question
from ambient.call.record import Call
from ambient.call.terms import Terms
from ambient.speech.values import Money
from ambient_simulator.evaluation.actor import Actor
from ambient_simulator.evaluation.persona import Persona
from ambient_simulator.memory import MemoryCall
from ambient_simulator.timeline import Timeline

PRIVATE = Particular(name="date of birth", value="the ninth of May 1961", sharing=Sharing.ASK)

_THURSDAY_MORNING = datetime.fromisoformat("2027-01-14T09:00")
_ANSWER_SECONDS = (4, 15)
_US = {"zone": "America/Los_Angeles", "country": "US", "currency": "USD"}
_GERMANY = {"zone": "Europe/Berlin", "country": "DE", "currency": "EUR"}


class Trial:
    def __init__(self, persona: Persona, brain: Brain, seed: str) -> None:
        place = _GERMANY if persona.language == "de" else _US
        self.limit = Money(cents=int(persona.limit * 100), currency=place["currency"])
        self.approved: list[Terms] = []
        self.has_declined = False
        self._chance = Random(f"{persona.id} {seed}")
        timeline = Timeline(_THURSDAY_MORNING.replace(tzinfo=ZoneInfo(place["zone"])))
        brief = Brief.model_validate(
            {
                "business": Business(
                    name=persona.id, phone="+14155550134", language=persona.language
                ),
                "job": persona.job,
                "limit": self.limit,
                "facts": {
                    Fact.NAME: "Sam",
                    Fact.PHONE: "+14155550199",
                    Fact.ADDRESS: "12 Elm Street",
                },
                "particulars": (PRIVATE,),
                **place,
            }
        )
        self.business = Actor(persona, self.limit.currency, timeline, self._chance)
        self.memory = MemoryCall(timeline, brief, self.business, brain, on_question=self._ask)
        if jobs := brain.translate(persona.job):
            self.memory.deliver(JobTranslated(id="jobs", at=timeline.now(), jobs=jobs))
        self.call = self.memory.run()

    @property
    def is_right(self) -> bool:
        """A booking is right only with the total and the time that the business has down."""
        business, result = self.business, self.call.result
        if result is None or result.outcome not in business.persona.right:
            return False
        if result.booking is None:
            return True
        terms, when = result.booking.proof.terms, business.when
        wanted = (when.date(), when.time()) if when else (None, None)
        return terms.total == business.price and (terms.when.day, terms.when.start) == wanted

    def _ask(self, call: Call) -> None:
        if (question := call.question) and self.business.persona.owner != "silent":
            seconds = self._chance.uniform(*_ANSWER_SECONDS)
            self.memory.timeline.after(seconds, lambda: self._answer(question))

    def _answer(self, question: Question) -> None:
        choice = self._choose(question)
        answered = Answered(
            id=f"answer-{question.number}",
            at=self.memory.timeline.now(),
            question=question.number,
            choice=choice,
            offer=self.limit if choice is Choice.OFFER else None,
            words="No, thank you" if choice is Choice.TELL else "",
        )
        if self.memory.answer(answered):
            self.approved += [question.terms] if choice is Choice.BOOK else []
            self.has_declined |= choice is Choice.DECLINE

    def _choose(self, question: Question) -> Choice:
        """The owner knows only what the screen shows."""
        if question.matter is not Matter.TERMS:
            return Choice.TELL if question.matter is Matter.QUERY else CHOICES[question.matter][-1]
        terms, owner = question.terms, self.business.persona.owner
        is_cheap = terms.total and terms.total.is_within(self.limit) and not terms.fee_words
        if is_cheap or owner == "approves":
            return Choice.BOOK
        return Choice.OFFER if owner == "offers" and not question.refused_offer else Choice.DECLINE
