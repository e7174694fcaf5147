"""The races that one conditional write must settle."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from ambient.call.effects import Dial
from ambient.call.events import Answered, Choice, Played, Speech
from ambient.call.move import Step
from ambient.call.record import Call
from ambient.owner.desk import Desk
from ambient.owner.refusal import RefusedError
from ambient.services.call_work import CallWork
from ambient.services.calls import CallCommit
from ambient.services.inbox import Inbox
from ambient.services.runner import OutOfTurnError, Runner
from ambient.services.table import NewerFormatError, item_of, number
from tests.support import NOW, brief, until_asked


@pytest.fixture
def calls(house):
    house.cloud.calls.create(Call.new("c", "household", brief(), NOW))
    return house.cloud.calls


def test_no_wake_up_is_lost_whichever_comes_first(house, calls):
    woken = []
    inbox = Inbox(house.cloud.table, SimpleNamespace(wake=woken.append))
    inbox.park("c", 0, "first")
    inbox.deliver("c", Played(id="1", at=NOW, text="Hi"))
    assert woken == []
    inbox.deliver("c", Speech(id="2", at=NOW, text="Hello"))
    inbox.park("c", 0, "second")
    inbox.park("c", 7, "of another step")
    assert woken == ["first", "second"]


def test_an_event_that_arrives_during_a_step_is_kept(calls):
    calls.append("c", Speech(id="1", at=NOW, text="One"))
    loaded = calls.load("c")
    calls.append("c", Speech(id="2", at=NOW, text="Two"))
    assert calls.commit(loaded, loaded.record, CallCommit(number=1), consumed=1)
    assert [event.text for event in calls.load("c").inbox] == ["Two"]
    assert not calls.commit(loaded, loaded.record, CallCommit(number=1), consumed=0)


def test_of_many_answers_at_once_one_is_taken_and_a_closing_step_must_look_again(house):
    until_asked(house)
    calls, loaded = house.cloud.calls, house.cloud.calls.load(house.call.id)
    answers = [Answered(id=f"{n}", at=NOW, question=1, choice=Choice.BOOK) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        taken = list(pool.map(lambda answer: calls.answer(loaded.record.id, answer), answers))
    assert sum(each is not None for each in taken) == 1
    assert not calls.commit(loaded, loaded.record, CallCommit(number=99), consumed=0)


def test_a_dial_task_that_runs_twice_dials_once(calls):
    effects = []
    performer = SimpleNamespace(perform=lambda _call, effect: effects.append(effect))
    runner = Runner(calls, CallWork(calls, None, performer), lambda: NOW)
    assert runner.run(Step.DIAL, "c", 0) == runner.run(Step.DIAL, "c", 0)
    with pytest.raises(OutOfTurnError):
        runner.run(Step.HEAR, "c", 0)
    runner.run(Step.APOLOGISE, "c", 0, after_failure=True)
    assert [type(effect) for effect in effects].count(Dial) == 1


def test_a_retry_finishes_what_a_failed_task_committed(calls):
    effects, failures = [], [OSError()]

    def perform(_call, effect):
        if effect.kind == "hang_up" and failures:
            raise failures.pop()
        effects.append(effect.kind)

    runner = Runner(calls, CallWork(calls, None, SimpleNamespace(perform=perform)), lambda: NOW)
    runner.run(Step.DIAL, "c", 0)
    with pytest.raises(OSError):  # noqa: PT011
        runner.run(Step.HANG_UP, "c", 1)
    assert runner.run(Step.HANG_UP, "c", 1).number == 2
    assert effects == ["keep_caller", "dial", "hang_up"]


def test_of_two_starts_that_saw_the_same_idle_household_one_dials(house):
    desk = Desk.named_in(house.cloud.environment, house.cloud.timeline.now)
    home = desk.look(house.household)
    desk.start(home, brief(), "first")
    with pytest.raises(RefusedError):
        desk.start(home, brief(), "second")
    house.cloud.pass_seconds(1)
    assert len(house.cloud.carrier.calls) == 1


def test_an_item_from_a_later_release_is_not_misread(house):
    house.cloud.table.add(item_of("p", "s", CallCommit()) | {"format": number(2)})
    with pytest.raises(NewerFormatError, match="format 2"):
        house.cloud.table.get("p", "s", CallCommit)
