"""The one table of the call machine: each step, its function, and where it may lead."""

from datetime import timedelta
from enum import Enum, auto

from ambient.call.brief import LONGEST_TALK, MOST_HOLD_MINUTES
from ambient.call.chart import Chart, Function, Launch, Task, Wait
from ambient.call.move import Step
from ambient.call.record import LONGEST_PRELUDE, LONGEST_WIND_UP
from ambient.call.steps import (
    alarming,
    approving,
    closing,
    confirming,
    dialling,
    hearing,
    machines,
    opening,
    pursuing,
    relaying,
    reporting,
    secrets,
    talking,
)


class Need(Enum):
    """What must be fetched for a step before it runs."""

    EVENTS = auto()  # the inbox is folded into the record, and emptied
    POLICY = auto()
    SEARCH = auto()
    PROPOSAL = auto()
    BOOKINGS = auto()
    LOG = auto()


_WAITS = (Step.LISTEN, Step.AWAIT_OWNER)

FLOW: dict[Step, Task[Step] | Wait[Step] | Launch[Step]] = {
    Step.CHECK_POLICY: Task(
        "May this number be dialled now? If so, claim its share of the caps.",
        dialling.check_policy,
        (Step.WARM_BRAIN, Step.FIND_BUSINESS, Step.ASK_LEAVE, Step.REPORT),
        needs=(Need.POLICY,),
    ),
    Step.FIND_BUSINESS: Task(
        "Search the web near the household for a business that is no contact.",
        dialling.find_business,
        (Step.CHECK_POLICY, Step.REPORT),
        needs=(Need.SEARCH,),
        function=Function.THINK,
    ),
    Step.ASK_LEAVE: Launch(
        "Ask the owner about a search's find, or a mobile number.",
        Step.AWAIT_LEAVE,
        Function.ALERTS,
    ),
    Step.AWAIT_LEAVE: Wait("Wait for the owner's word before the dial.", Step.TAKE_LEAVE),
    Step.TAKE_LEAVE: Task(
        "Go on only if the owner has said so.",
        dialling.take_leave,
        (Step.CHECK_POLICY, Step.AWAIT_LEAVE, Step.REPORT),
        needs=(Need.EVENTS,),
    ),
    Step.WARM_BRAIN: Launch("Warm the brain while the phone rings.", Step.DIAL, Function.THINK),
    Step.DIAL: Task("Dial, once.", dialling.dial, (Step.LISTEN, Step.REPORT), retried=False),
    Step.LISTEN: Wait("Wait for the line.", Step.HEAR),
    Step.HEAR: Task(
        "Take in what has happened, and choose what to do.",
        hearing.hear,
        (
            *_WAITS,
            Step.DISCLOSE,
            Step.NAVIGATE,
            Step.LEAVE_MESSAGE,
            Step.THINK,
            Step.ASK_OWNER,
            Step.BRIDGE,
            Step.RAISE_ALARM,
            Step.TAKE_ANSWER,
            Step.PASS_ON,
            Step.CHECK_LIMIT,
            Step.JUDGE_REPLY,
            Step.CLOSE,
            Step.HANG_UP,
        ),
        needs=(Need.EVENTS,),
    ),
    Step.DISCLOSE: Task(
        "Say that this is an AI, for whom it calls, and that the call is transcribed.",
        opening.disclose,
        (*_WAITS, Step.CLOSE, Step.HEAR),
        yields=True,
    ),
    Step.NAVIGATE: Task(
        "Choose from a phone menu, or show its options to the owner.",
        machines.navigate,
        (Step.LISTEN, Step.THINK, Step.ALERT_OWNER, Step.CLOSE, Step.HEAR),
        yields=True,
    ),
    Step.LEAVE_MESSAGE: Task(
        "Leave one short message, with the disclosure and the callback number.",
        machines.leave_message,
        (*_WAITS, Step.CLOSE, Step.HEAR),
        yields=True,
    ),
    Step.THINK: Task(
        "Ask the brain for one proposal, or wait a moment for an outside agent's.",
        talking.think,
        (
            *_WAITS,
            Step.GUARD_SPEECH,
            Step.CHECK_LIMIT,
            Step.ASK_OWNER,
            Step.NAVIGATE,
            Step.CLOSE,
            Step.HEAR,
        ),
        needs=(Need.PROPOSAL,),
        yields=True,
        function=Function.THINK,
    ),
    Step.GUARD_SPEECH: Task(
        "Speak the brain's words, unless they offer, accept or announce anything.",
        talking.guard_speech,
        (*_WAITS, Step.CHECK_LIMIT, Step.HEAR),
        yields=True,
    ),
    Step.CHECK_LIMIT: Task(
        "Ask for what the terms lack, or hold them against the limit and the errand's turn.",
        approving.check_limit,
        (*_WAITS, Step.PURSUE, Step.ASK_OWNER, Step.READ_BACK, Step.CLOSE, Step.HEAR),
        needs=(Need.BOOKINGS,),
        yields=True,
    ),
    Step.PURSUE: Task(
        "Ask an interview's next question. It can book nothing.",
        pursuing.pursue,
        (*_WAITS, Step.CLOSE, Step.HEAR),
        yields=True,
    ),
    Step.RAISE_ALARM: Task(
        "A check-in has shown a red flag.", alarming.raise_alarm, (Step.PAGE_OWNER,)
    ),
    Step.PAGE_OWNER: Launch("Page the owner by every channel.", Step.HEAR, Function.ALERTS),
    Step.ASK_OWNER: Task(
        "Put the terms, or their question, to the owner, and ask the business to hold.",
        approving.ask_owner,
        (Step.ALERT_OWNER, Step.HEAR),
        needs=(Need.BOOKINGS,),
        yields=True,
    ),
    Step.ALERT_OWNER: Launch(
        "Reach the owner by every channel.", Step.AWAIT_OWNER, Function.ALERTS
    ),
    Step.AWAIT_OWNER: Wait("Wait for the owner's answer, and for the line.", Step.HEAR),
    Step.TAKE_ANSWER: Task(
        "Act on the owner's answer.",
        approving.take_answer,
        (Step.LISTEN, Step.CHECK_LIMIT, Step.NAVIGATE, Step.CLOSE, Step.HEAR),
        yields=True,
    ),
    Step.PASS_ON: Task(
        "Pass the owner's own words on, unless they offer, accept or give away anything.",
        relaying.pass_on,
        (*_WAITS, Step.CHECK_LIMIT, Step.HEAR),
        yields=True,
    ),
    Step.BRIDGE: Task(
        "Hand the line to the owner's phone. Nothing is transcribed until they leave.",
        secrets.bridge,
        (Step.LISTEN, Step.HEAR),
        yields=True,
    ),
    Step.READ_BACK: Task(
        "Read the exact terms back.",
        confirming.read_back,
        (Step.LISTEN, Step.CLOSE, Step.HEAR),
        yields=True,
    ),
    Step.JUDGE_REPLY: Task(
        "Is the reply a clean yes, and does it still stand?",
        confirming.judge_reply,
        (Step.LISTEN, Step.CLOSE, Step.READ_BACK, Step.CHECK_LIMIT, Step.THINK, Step.HEAR),
        yields=True,
    ),
    Step.CLOSE: Task(
        "Audit a yes, and tell the business the true result.",
        closing.close,
        (Step.LISTEN, Step.HANG_UP, Step.HEAR),
        needs=(Need.LOG,),
    ),
    Step.APOLOGISE: Task(
        "A step has crashed: tell the business that nothing is booked.",
        closing.apologise,
        (Step.AWAIT_APOLOGY, Step.HANG_UP),
        on_failure=Step.HANG_UP,
    ),
    Step.AWAIT_APOLOGY: Wait("Let the apology play.", Step.HANG_UP, on_failure=Step.HANG_UP),
    Step.HANG_UP: Task(
        "End the phone call.",
        closing.hang_up,
        (Step.AWAIT_LATE_FRAMES, Step.REPORT),
        on_failure=Step.BOOK,
    ),
    Step.AWAIT_LATE_FRAMES: Wait(
        "Give the last frames time to arrive.", Step.BOOK, on_failure=Step.BOOK
    ),
    Step.BOOK: Task(
        "Audit the whole log again, and write the booking.",
        closing.book,
        (Step.REPORT, Step.AWAIT_LATE_FRAMES),
        needs=(Need.EVENTS, Need.LOG),
        on_failure=Step.REPORT,
    ),
    Step.REPORT: Task(
        "Give the owner the true result.", reporting.report, (Step.SEND_RESULT,), is_last=True
    ),
    Step.SEND_RESULT: Launch("Send the result by every channel.", None, Function.ALERTS),
}

CHART = Chart(
    name="call",
    flow=FLOW,
    start=Step.CHECK_POLICY,
    rescue=Step.APOLOGISE,
    longest=LONGEST_PRELUDE + LONGEST_TALK + timedelta(minutes=MOST_HOLD_MINUTES) + LONGEST_WIND_UP,
)
