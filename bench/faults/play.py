"""Plays the main call once, with one fault or none."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from ambient.call.chart import Wait
from ambient.call.flow import FLOW
from ambient.call.move import Step
from ambient.owner.desk import Desk
from ambient.owner.refusal import RefusedError
from ambient.services import aws
from ambient.services.machine import Machine
from ambient.services.settings import Setting
from ambient_simulator.cloud.local import LocalCloud, local_cloud
from ambient_simulator.cloud.moto_patches import (
    running_executions,
    stopped_executions,
    time_out_executions,
)
from ambient_simulator.scenario import Scenario, ready_scenarios
from ambient_simulator.simulation import Simulation
from bench.faults import oracle
from bench.faults.callers import wired
from bench.faults.injector import Injector
from bench.faults.points import PARKED, Fault, Kind, Point

_READING_SECONDS = 5
# By this long after the last execution has ended, all must be in order.
_AFTERMATH_SECONDS = 180
_LONGEST_RUN = timedelta(hours=1)
_STATUS_AFTER = {Kind.ABORT: "ABORTED", Kind.TIME_OUT: "TIMED_OUT"}


@dataclass(frozen=True)
class Run:
    fault: Fault | None
    outcome: str
    broken: tuple[str, ...]
    passed: dict[Point, datetime]
    story: str
    texts: tuple[str, ...] = ()
    """Those that the carrier sent."""


def main_call() -> Scenario:
    """Its business says a thing again when it is asked to, as a person would."""
    scenario = ready_scenarios()["A counter-offer and a false yes"]
    return scenario.but(business=(scenario.business[0].but(repeats=True),))


def play(fault: Fault | None = None, scenario: Scenario | None = None) -> Run:
    scenario = scenario or main_call()
    with local_cloud(scenario.start) as cloud:
        return _Play(cloud, scenario, fault).run()


class _Play:
    """The owner offers $150, and then agrees to $160. They try again if Alexa fails them."""

    def __init__(self, cloud: LocalCloud, scenario: Scenario, fault: Fault | None) -> None:
        self._fault, self._seen = fault, oracle.Witnessed()
        self._injector = Injector(fault, cloud.timeline.now, self._cancel)
        self._cloud = wired(cloud, self._injector)
        self._house = Simulation(self._cloud, scenario, self._seen.note)
        self._tasks, self._is_reading = 0, False

    def run(self) -> Run:
        cloud, house, injector = self._cloud, self._house, self._injector
        with injector.installed():
            self._seen.note(
                "Alexa", house.device.say(f"ask Ambient to {house.scenario.owner.asks}")
            )
            until = house.scenario.start + _LONGEST_RUN
            while cloud.engine.is_running and cloud.tick(until):
                self._look_around()
            cloud.pass_seconds(_AFTERMATH_SECONDS)
            passed = dict(injector.passed)
            injector.disarm()
        self._seen.note("Alexa", house.device.say("ask Ambient how it's going"))
        broken = list(oracle.broken_rules(house, self._seen))
        if self._fault and not injector.has_struck:
            broken.append("the fault's point was never reached")
        result = house.call.result if house.call else None
        outcome = result.outcome.value if result else "no result"
        story = "\n".join(f"{speaker}: {words}" for speaker, words in self._seen.said)
        texts = tuple(text for _, text in cloud.carrier.texts)
        return Run(self._fault, outcome, tuple(broken), passed, story, texts)

    def _look_around(self) -> None:
        cloud, tasks = self._cloud, self._cloud.engine.tasks
        if self._seen.ended_at is None and any(call.is_over for call in cloud.carrier.calls):
            self._seen.ended_at = cloud.timeline.now()
        if tasks[-1] == Step.AWAIT_OWNER and not self._is_reading:
            self._is_reading = True
            cloud.timeline.after(_READING_SECONDS, self._answer)
        if self._tasks != len(tasks) and isinstance(FLOW[Step(tasks[-1])], Wait):
            self._tasks = len(tasks)
            if fault := self._injector.passing("machine", tasks[-1], PARKED):
                self._strike(fault)

    def _strike(self, fault: Fault) -> None:
        cloud = self._cloud
        if fault.kind is Kind.SOCKET:
            call = cloud.carrier.calls[0]
            cloud.timeline.after(
                fault.seconds, lambda: cloud.carrier.gateway.drop(call.connection or "")
            )
            return
        (name,) = running_executions()
        if fault.kind is Kind.ABORT:
            machine = cloud.environment[Setting.CALL_MACHINE]
            arn = f"{machine.replace(':stateMachine:', ':execution:')}:{name}"
            aws.step_functions().stop_execution(executionArn=arn)
        else:
            time_out_executions()
        # moto notices that an execution has been stopped only when its wait ends.
        Machine(aws.step_functions()).wake(cloud.calls.load(name).token or "")
        cloud.engine.settle()
        if (status := stopped_executions()[0]["status"]) != _STATUS_AFTER[fault.kind]:
            raise RuntimeError(f"the execution is {status}")

    def _answer(self) -> None:
        self._is_reading, device = False, self._house.device
        if self._cloud.engine.tasks[-1] != Step.AWAIT_OWNER:
            return
        self._seen.note("Alexa", device.poll() if device.screen else device.say("open Ambient"))
        for label in ("Book $160", "Offer $150"):
            if device.find_all(label):
                self._seen.note(oracle.OWNER, label)
                self._seen.note("Alexa", device.tap(label))
                return

    def _cancel(self) -> None:
        """It goes to the desk as any door would, because the Echo may be in mid-request."""
        desk = Desk.named_in(self._cloud.environment, self._cloud.timeline.now)
        for call in desk.look(self._house.household).open:
            with suppress(RefusedError):
                desk.hang_up(call)
                self._seen.note(oracle.OWNER, oracle.CANCEL)
