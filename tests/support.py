"""What the tests share: one household, one plumber, and a Thursday morning."""

from datetime import date, datetime, time
from functools import partial
from zoneinfo import ZoneInfo

from ambient.call.brief import Brief, Business, Fact
from ambient.call.events import Answered, Cancelled, Choice, Instructed
from ambient.speech.values import Money, When
from ambient_simulator import scenario as script
from ambient_simulator.carrier.business import ScriptedBusiness
from ambient_simulator.memory import MemoryCall
from ambient_simulator.timeline import Timeline

NOW = datetime(2027, 1, 14, 9, tzinfo=ZoneInfo("America/Los_Angeles"))
TUESDAY_AT_TEN = When(day=date(2027, 1, 19), start=time(10))
QUOTE, YES = "It's $140, and I could be there Tuesday at 10 am.", "Yes, that's right."
DISCLOSURE = "Hi, I'm an AI assistant, calling for Sam. This call is transcribed."
OVER_THE_LIMIT = "It's $180, Tuesday at 10 am."
ASK = "Alexa, ask Ambient to call Joe's Plumbing to fix the kitchen sink, under 150"
PLUMBER = {"name": "Joe's Plumbing", "phone": "+14155550134", "greeting": "Joe's Plumbing."}


def usd(dollars):
    return Money(cents=round(dollars * 100), currency="USD")


def brief(language="en", **changes):
    fields = {
        "business": Business(name=PLUMBER["name"], phone=PLUMBER["phone"], language=language),
        "job": "fix the kitchen sink",
        "limit": usd(150),
        "facts": {Fact.NAME: "Sam", Fact.PHONE: "+14155550199", Fact.ADDRESS: "12 Elm Street"},
        "zone": "America/Los_Angeles",
        "country": "US",
        "currency": "USD",
    }
    return Brief(**fields | changes)


def scenario(asks=None, answers=(), **business):
    asks = asks or ASK.removeprefix("Alexa, ask Ambient to ")
    owner = {"name": "Sam", "asks": asks, "answers": answers}
    return script.Scenario(owner=owner, business=[PLUMBER | business])


class Talk:
    """A call in memory. An answer is a choice, "hang up", dollars, or a choice and its value."""

    def __init__(
        self,
        turns=(QUOTE,),
        read_backs=(YES,),
        answers=(),
        greeting=PLUMBER["greeting"],
        wants=None,
        answer_after=5,
        instructions=(),
        after_booking=(),
        page=None,
        **options,
    ):
        timeline, self._answers, self._after = Timeline(NOW), iter(answers), answer_after
        lines = {
            "greeting": greeting,
            "turns": turns,
            "read_backs": read_backs,
            "after_booking": after_booking,
        }
        business = script.Business(**PLUMBER | lines)
        self.business = ScriptedBusiness(business, timeline, lambda *_: None)
        self.questions = []
        self.memory = MemoryCall(
            timeline, wants or brief(), self.business, on_question=self._ask, **options
        )
        for seconds, words, is_question in instructions:
            timeline.after(seconds, partial(self._instruct, words, is_question))
        if page:
            self.memory.before_step = lambda step: (
                step == "RaiseAlarm"
                and timeline.after(1, partial(self.memory.deliver, page.but(at=timeline.now())))
            )
        self.call = self.memory.run()
        self.result, self.heard = self.call.result, self.business.heard
        self.ending = self.result.ending
        self.terms = self.result.booking and self.result.booking.proof.terms
        assert "before_step" in options or not self.memory.crashes

    def _instruct(self, words, is_question):
        now = self.memory.timeline.now()
        self.memory.deliver(Instructed(id=words, at=now, words=words, is_question=is_question))

    def _ask(self, call):
        self.questions.append(call.question)
        if (answer := next(self._answers, None)) is not None:
            self.memory.timeline.after(self._after, lambda: self._answer(call.question, answer))

    def _answer(self, question, answer):
        stamp = {"id": f"owner{question.number}", "at": self.memory.timeline.now()}
        if answer == "hang up":
            self.memory.deliver(Cancelled(**stamp))
            return
        if isinstance(answer, tuple):
            given = {"words" if answer[0] == "tell" else "option": answer[1]}
            self.memory.answer(
                Answered(**stamp, question=question.number, choice=answer[0], **given)
            )
            return
        choice, offer = (
            (Choice(answer), None) if isinstance(answer, str) else ("offer", usd(answer))
        )
        self.memory.answer(Answered(**stamp, question=question.number, choice=choice, offer=offer))


def until_asked(house):
    """Starts the call, and lets it run until the Show has put a question."""
    house.device.say(ASK)
    return next_question(house)


def next_question(house):
    house.cloud.engine.settle()
    while house.call.question is None:
        assert house.cloud.tick()
    return house.device.poll()


def to_the_end(house):
    while house.cloud.tick() and house.cloud.engine.is_running:
        pass
    return house.call and house.call.result
