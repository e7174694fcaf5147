"""Plays one scenario through the real skill, state machine, steps and line function."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ambient.call.record import Call
from ambient.call.result import Booking
from ambient.errand.record import Errand
from ambient.owner.home import Home, Item
from ambient.services.activity import Channel
from ambient.services.bookings import Bookings
from ambient.services.household import Alerts, Household
from ambient.services.households import household_id
from ambient.services.inbox import journal_of
from ambient.shipped_files import invocation_name
from ambient_simulator.alexa.device import EchoDevice, NoSuchButtonError
from ambient_simulator.carrier.business import Narrate, ScriptedBusiness
from ambient_simulator.cloud.local import Claude, LocalCloud, local_cloud
from ambient_simulator.report import Report
from ambient_simulator.scenario import Answer, Scenario

USER_ID = "amzn1.ask.account.LOCAL"
# The owner takes this long to read a question.
_READING_SECONDS = 5

Respond = Callable[[EchoDevice], Answer | None]
"""The owner's answer to the question that the device is asking. None is silence."""


def move_in(cloud: LocalCloud, settings: Household, bookings: Sequence[Booking] = ()) -> None:
    """Sets the household up, with texts as its working way to reach the owner."""
    household = household_id(USER_ID)
    cloud.households.put(household, settings.but(alerts=Alerts(text=settings.callback)))
    cloud.households.note(household, lambda old: old.but(working={Channel.TEXT: True}))
    for booking in bookings:
        Bookings(cloud.table).keep(household, booking)


class Simulation:
    """A household with an Echo Show, and its businesses."""

    def __init__(self, cloud: LocalCloud, scenario: Scenario, narrate: Narrate) -> None:
        self.cloud, self.scenario, self._narrate = cloud, scenario, narrate
        self.household = household_id(USER_ID)
        self.device = EchoDevice(cloud, USER_ID)
        self._polled_after: int | None = 0
        """How many tasks had run at the last poll. None while another is due."""
        move_in(cloud, scenario.household(), scenario.bookings())
        cloud.carrier.businesses, cloud.carrier.narrate = scenario.business, narrate

    @property
    def home(self) -> Home:
        return Home.of(
            self.household, self.cloud.households.look(self.household), self.cloud.timeline.now()
        )

    @property
    def item(self) -> Item | None:
        """The latest call or errand, as it is stored."""
        jobs = self.cloud.households.activity(self.household).jobs
        if not jobs:
            return None
        item: Item = journal_of(self.cloud.table, jobs[0].call_id).load(jobs[0].call_id).record
        return item

    @property
    def calls(self) -> list[Call]:
        """Those of the latest item, in the order in which they began."""
        item = self.item
        if not isinstance(item, Errand):
            return [item] if item else []
        ids = item.call_ids
        found = self.cloud.calls.records(ids)
        return [found[each] for each in ids if each in found]

    @property
    def call(self) -> Call | None:
        return next(reversed(self.calls), None)

    def run(self, respond: Respond | None = None) -> Report:
        """By default the owner gives the scenario's answers."""
        answers = iter(self.scenario.owner.answers)
        self._respond = respond or (lambda _device: next(answers, None))
        self._act(
            Answer(say=f"Alexa, ask {invocation_name().title()} to {self.scenario.owner.asks}")
        )
        self._follow_up()
        self.cloud.engine.settle()
        self._schedule_poll()
        while self.cloud.tick() and self.cloud.engine.is_running:
            self._schedule_poll()
        self._hear(self.device.poll())
        return Report.of(self.item, self._dialled())

    def run_until_needed(self) -> None:
        """Lets time pass until a question is open, or no call is."""
        cloud, seen = self.cloud, -1
        cloud.engine.settle()
        while cloud.engine.is_running:
            tasks = len(cloud.engine.tasks)
            if tasks != seen and self.home.asking:
                return
            seen = tasks
            cloud.tick()

    @property
    def _is_prompt(self) -> bool:
        return any(button.label == "Cancel" for button in self.device.buttons)

    def _dialled(self) -> list[ScriptedBusiness]:
        """An errand's calls race to dial, so they are put in the order in which it began them."""
        began = {call.phone.sid: at for at, call in enumerate(self.calls)}
        dials = sorted(self.cloud.carrier.calls, key=lambda dial: began.get(dial.sid, -1))
        return [dial.business for dial in dials]

    def _schedule_poll(self) -> None:
        """Only once a step has run since the last poll, so that a wait of days takes no time."""
        screen, tasks = self.device.screen, len(self.cloud.engine.tasks)
        if screen and screen.poll and self._polled_after not in (None, tasks):
            self._polled_after = None
            self.cloud.timeline.after(screen.poll[0], self._poll)

    def _poll(self) -> None:
        self._polled_after = len(self.cloud.engine.tasks)
        self._hear(self.device.poll())

    def _hear(self, words: str) -> None:
        if words:
            self._narrate("Alexa", words)
        if words and self.device.is_listening and self.device.screen and not self._is_prompt:
            labels = "  ".join(f"[ {button.label} ]" for button in self.device.buttons)
            self._narrate("Screen", f"{self.device.screen.texts['headline']}  {labels}")
            self.cloud.timeline.after(_READING_SECONDS, self._answer)

    def _answer(self) -> None:
        if answer := self._respond(self.device):
            self._act(answer)
            self._follow_up()

    def _follow_up(self) -> None:
        while self._is_prompt and (answer := self._respond(self.device)):
            self._act(answer)

    def _act(self, answer: Answer) -> None:
        self._narrate(self.scenario.owner.name, answer.say or f"(taps {answer.tap})")
        try:
            self._hear(
                self.device.tap(answer.tap, answer.type)
                if answer.tap
                else self.device.say(answer.say or "")
            )
        except NoSuchButtonError as error:
            self._narrate("Screen", str(error))


@contextmanager
def simulation(
    scenario: Scenario,
    narrate: Narrate = lambda _speaker, _words: None,
    claude: Claude | None = None,
) -> Iterator[Simulation]:
    with local_cloud(scenario.start, claude) as cloud:
        yield Simulation(cloud, scenario, narrate)
