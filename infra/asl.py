"""Writes the call machine's definition from the flow table."""

from datetime import timedelta
from typing import Any

from ambient.call.brief import LONGEST_TALK, MOST_HOLD_MINUTES
from ambient.call.flow import FLOW, RESCUE, START, Function, Launch, Task, Wait
from ambient.call.move import Step
from ambient.call.record import LONGEST_PRELUDE, LONGEST_WIND_UP
from ambient.services.machine import RESCUE_NUMBER

State = dict[str, Any]

FUNCTION_SECONDS = 25
PLACEHOLDERS = {function: f"{function.value.title()}Function" for function in Function}

_INVOKE = "arn:aws:states:::lambda:invoke"
_BEGIN, _DONE, _FAILED = "Begin", "Done", "Failed"
# A last resort: it runs no Catch, so the steps end every call well before it.
_LONGEST_EXECUTION = (
    LONGEST_PRELUDE + LONGEST_TALK + timedelta(minutes=MOST_HOLD_MINUTES) + LONGEST_WIND_UP
)
# AWS suggests six tries over a minute. Someone is waiting on the line.
_RETRY = {
    "ErrorEquals": [
        "TransientError",
        "Lambda.ServiceException",
        "Lambda.AWSLambdaException",
        "Lambda.SdkClientException",
        "Lambda.TooManyRequestsException",
    ],
    "IntervalSeconds": 1,
    "BackoffRate": 1,
    "MaxAttempts": 2,
}


def definition() -> State:
    rescue = {"Variable": "$.number", "NumericEquals": RESCUE_NUMBER, "Next": RESCUE}
    states: dict[str, State] = {_BEGIN: {"Type": "Choice", "Choices": [rescue], "Default": START}}
    for step, row in FLOW.items():
        match row:
            case Task():
                states |= _task(step, row)
            case Wait():
                states[step] = _wait(step, row)
            case Launch():
                states[step] = _launch(step, row)
    states[_DONE] = {"Type": "Succeed"}
    states[_FAILED] = {"Type": "Fail", "Error": "NotReported"}
    return {
        "Comment": "One phone call. Generated from ambient/call/flow.py by `make generate`.",
        "StartAt": _BEGIN,
        "TimeoutSeconds": int(_LONGEST_EXECUTION.total_seconds()),
        "States": states,
    }


def _task(step: Step, task: Task) -> dict[str, State]:
    state = _invoke(step, task.about, task.function) | {
        "OutputPath": "$.Payload",
        "TimeoutSeconds": FUNCTION_SECONDS + 5,
        **({"Retry": [_RETRY]} if task.retried else {}),
        "Catch": [_on_failure(task.on_failure)],
    }
    if len(task.next) == 1:
        return {step: state | {"Next": task.next[0]}}
    *named, default = task.next
    choices = [{"Variable": "$.next", "StringEquals": each, "Next": each} for each in named]
    choice = {"Type": "Choice", "Choices": choices, "Default": default}
    return {step: state | {"Next": f"After{step}"}, f"After{step}": choice}


def _wait(step: Step, wait: Wait) -> State:
    state = _invoke(step, wait.about, Function.STEPS)
    state["Parameters"]["Payload"]["token.$"] = "$$.Task.Token"
    timed_out = {"ErrorEquals": ["States.Timeout"], "ResultPath": None, "Next": wait.next}
    return state | {
        "Resource": f"{_INVOKE}.waitForTaskToken",
        "ResultPath": None,
        "TimeoutSecondsPath": "$.wait_seconds",
        "Retry": [_RETRY],
        "Catch": [timed_out, _on_failure(wait.on_failure)],
        "Next": wait.next,
    }


def _launch(step: Step, launch: Launch) -> State:
    state = _invoke(step, launch.about, launch.function)
    state["Parameters"]["InvocationType"] = "Event"
    following = launch.next or _DONE
    return state | {
        "ResultPath": None,
        "TimeoutSeconds": 3,
        "Catch": [{"ErrorEquals": ["States.ALL"], "ResultPath": None, "Next": following}],
        "Next": following,
    }


def _invoke(step: Step, about: str, function: Function) -> State:
    return {
        "Type": "Task",
        "Comment": about,
        "Resource": _INVOKE,
        "Parameters": {
            "FunctionName": f"${{{PLACEHOLDERS[function]}}}",
            "Payload": {"step": step, "state.$": "$"},
        },
    }


def _on_failure(step: Step | None) -> State:
    return {"ErrorEquals": ["States.ALL"], "ResultPath": "$.failure", "Next": step or _FAILED}
