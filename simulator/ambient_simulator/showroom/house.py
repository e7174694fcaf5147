"""The one household that the demo page shows, and the clock that runs it."""

import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, time

from ambient.call.chart import Wait
from ambient.call.flow import FLOW
from ambient.call.move import Step
from ambient.errand.move import Step as ErrandStep
from ambient.handlers.entry import Json
from ambient.services.bookings import Bookings
from ambient.services.households import household_id
from ambient.services.table import household_partition
from ambient.shipped_files import invocation_name
from ambient.speech import replies
from ambient.speech.values import Money, When
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.cloud import moto_patches
from ambient_simulator.cloud.local import LocalCloud
from ambient_simulator.scenario import Business, HangUp, Scenario
from ambient_simulator.showroom.trail import Trail
from ambient_simulator.simulation import USER_ID, move_in

IMPROVISED = "You play the business"

_TICK_SECONDS = 0.1
_TICKS_BEFORE_A_LEAP = 60


class House:
    def __init__(self, cloud: LocalCloud, scenarios: dict[str, Scenario]) -> None:
        self.lock = threading.RLock()
        """Held by whoever touches the house, so requests and the clock take turns."""
        self.cloud, self.speed, self._idle_ticks = cloud, 1.0, 0
        self._scenarios = scenarios
        self._title = next(iter(self._scenarios))
        self._lines: list[Json] = []
        self._alerts: dict[tuple[str, int], str] = {}
        """In the order in which they were first seen."""
        self._trail = Trail(cloud)
        cloud.carrier.narrate = lambda who, words: self._lines.append({"who": who, "words": words})
        self.reset(is_empty=False)

    @property
    def household(self) -> str:
        return household_id(self._user)

    @contextmanager
    def running(self) -> Iterator[None]:
        """While this lasts, the clock runs on real time."""
        stop = threading.Event()
        clock = threading.Thread(target=self._keep_time, args=(stop,), daemon=True)
        clock.start()
        try:
            yield
        finally:
            stop.set()
            clock.join()

    def _keep_time(self, stop: threading.Event) -> None:
        while not stop.wait(_TICK_SECONDS):
            with self.lock:
                # The clock waits while the user types the business's reply, and never hurries
                # the owner.
                if self.cloud.engine.is_running and not self._awaits_the_user:
                    self._pass_time()

    def _pass_time(self) -> None:
        """An errand's wait for another hour or day is cut to a few seconds."""
        cloud, last = self.cloud, self.cloud.engine.tasks[-1:]
        is_idle = last == [ErrandStep.AWAIT_TIME] and all(
            call.is_over for call in cloud.carrier.calls
        )
        self._idle_ticks = self._idle_ticks + 1 if is_idle else 0
        if self._idle_ticks > _TICKS_BEFORE_A_LEAP:
            cloud.tick()
        else:
            cloud.pass_seconds(_TICK_SECONDS * (1 if last == [Step.AWAIT_OWNER] else self.speed))

    def reset(self, *, is_empty: bool) -> None:
        """An empty household is a new Alexa user."""
        self._user = f"{USER_ID}.{uuid.uuid4()}" if is_empty else USER_ID
        if not is_empty:
            contacts = tuple(each.contact for each in self._everyone)
            move_in(self.cloud, self._scenario.household().but(contacts=contacts))
        self.use_device(has_screen=True)
        self.choose(self._title)

    def use_device(self, *, has_screen: bool) -> None:
        self.device = EchoDevice(self.cloud, self._user, has_screen=has_screen)

    def choose(self, title: str) -> None:
        if title != IMPROVISED and title not in self._scenarios:
            raise ValueError(f"there is no scenario {title!r}")
        self._title, carrier = title, self.cloud.carrier
        carrier.businesses = [*self._scenario.business, *self._everyone]
        # Each scenario begins on a fresh day, as far as the caps go.
        household = self.household
        self.cloud.table.delete(household_partition(household), "LEDGER")
        for booking in self._scenario.bookings():
            Bookings(self.cloud.table).keep(household, booking)
        carrier.anyone = self._scenario.business[0]
        if title == IMPROVISED:
            silent = {"greeting": (), "turns": (), "read_backs": ()}
            carrier.businesses = [each.but(**silent) for each in carrier.businesses]
            carrier.anyone = carrier.anyone.but(**silent)

    def through_alexa(self, act: Callable[[EchoDevice], str]) -> Json:
        speech = act(self.device)
        self.cloud.engine.settle()
        directives = self.device.response.get("directives", [])
        return {
            "speech": speech,
            "directives": [each for each in directives if ".APL." in each["type"]],
            "hasScreen": self.device.screen is not None,
            "isListening": self.device.is_listening,
        }

    def as_the_business(self, words: str | None) -> None:
        """None hangs up."""
        live = [call for call in self.cloud.carrier.calls if call.connection and not call.is_over]
        if not live:
            raise ValueError("Nobody is on the line yet.")
        live[-1].business.improvise(words or HangUp(hang_up=True))

    def judge(self, words: str, language: str) -> Json:
        """Against the main scenario's last read-back."""
        when = When(day=date(2027, 1, 19), start=time(10))
        total, now = Money(cents=16_000, currency="USD"), self._scenario.now
        verdict = replies.judge(words, language=language, total=total, when=when, now=now)
        return {"books": verdict.books, "reason": verdict.reason}

    def describe(self) -> Json:
        asks = {title: each.owner.asks for title, each in self._scenarios.items()}
        return {
            "scenarios": asks | {IMPROVISED: next(iter(asks.values()))},
            "scenario": self._title,
            "invocation": invocation_name(),
            "steps": [
                {"name": step, "about": row.about, "isWait": isinstance(row, Wait)}
                for step, row in FLOW.items()
            ],
        }

    def state(self, since: int) -> Json:
        cloud = self.cloud
        sent = {
            "Text": [body for _, body in cloud.carrier.texts],
            "E-mail": [body for _, body in moto_patches.sent_emails()],
            "Voice Monkey": cloud.amazon.announcements,
            "Reminder": [each["trigger"]["scheduledTime"] for each in cloud.amazon.reminders],
        }
        self._alerts |= {
            (channel, at): body for channel in sent for at, body in enumerate(sent[channel])
        }
        return {
            "lines": self._lines[since:],
            "alerts": [(channel, body) for (channel, _), body in self._alerts.items()],
            "steps": self._trail.of(self.household),
            "isRunning": cloud.engine.is_running,
            "isImprovised": self._title == IMPROVISED,
            "isYourTurn": self._awaits_the_user,
        }

    @property
    def _everyone(self) -> list[Business]:
        """Each as the first scenario that has them."""
        by_name: dict[str, Business] = {}
        for scenario in self._scenarios.values():
            for each in scenario.business:
                by_name.setdefault(each.name, each)
        return list(by_name.values())

    @property
    def _scenario(self) -> Scenario:
        return self._scenarios.get(self._title) or next(iter(self._scenarios.values()))

    @property
    def _awaits_the_user(self) -> bool:
        scripted = (call.business for call in self.cloud.carrier.calls)
        return any(each.is_awaited and not each.script.turns for each in scripted)
