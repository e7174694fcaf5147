"""Writes a machine's definition from its flow table."""

from enum import StrEnum
from typing import Any

from ambient.call.chart import Chart, Function, Launch, Task, Wait
from ambient.services.machine import RESCUE_NUMBER

State = dict[str, Any]

FUNCTION_SECONDS = 25
PLACEHOLDERS = {function: f"{function.value.title()}Function" for function in Function}

_INVOKE = "arn:aws:states:::lambda:invoke"
_BEGIN, _DONE, _FAILED = "Begin", "Done", "Failed"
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
# By the last step nobody is waiting, and no other step could give the result. This is two minutes.
_PATIENT_RETRY = _RETRY | {"BackoffRate": 2, "MaxAttempts": 7}


def definition(chart: Chart[Any]) -> State:
    rescue = {"Variable": "$.number", "NumericEquals": RESCUE_NUMBER, "Next": chart.rescue}
    states: dict[str, State] = {
        _BEGIN: {"Type": "Choice", "Choices": [rescue], "Default": chart.start}
    }
    for step, row in chart.flow.items():
        match row:
            case Task():
                states |= _task(step, row, chart.on_failure(row))
            case Wait():
                states[step] = _wait(step, row, chart.on_failure(row))
            case Launch():
                states[step] = _launch(step, row)
    states[_DONE] = {"Type": "Succeed"}
    states[_FAILED] = {"Type": "Fail", "Error": "NotReported"}
    return {
        "Comment": f"Generated from ambient/{chart.name}/flow.py by `make generate`.",
        "StartAt": _BEGIN,
        "TimeoutSeconds": int(chart.longest.total_seconds()),
        "States": states,
    }


def _task(step: StrEnum, task: Task[Any], on_failure: StrEnum | None) -> dict[str, State]:
    state = _invoke(step, task.about, task.function) | {
        "OutputPath": "$.Payload",
        "TimeoutSeconds": FUNCTION_SECONDS + 5,
        **({"Retry": [_PATIENT_RETRY if task.is_last else _RETRY]} if task.retried else {}),
        "Catch": [_on_failure(on_failure)],
    }
    if len(task.next) == 1:
        return {step: state | {"Next": task.next[0]}}
    *named, default = task.next
    choices = [{"Variable": "$.next", "StringEquals": each, "Next": each} for each in named]
    choice = {"Type": "Choice", "Choices": choices, "Default": default}
    return {step: state | {"Next": f"After{step}"}, f"After{step}": choice}


def _wait(step: StrEnum, wait: Wait[Any], on_failure: StrEnum | None) -> State:
    state = _invoke(step, wait.about, Function.STEPS)
    state["Parameters"]["Payload"]["token.$"] = "$$.Task.Token"
    timed_out = {"ErrorEquals": ["States.Timeout"], "ResultPath": None, "Next": wait.next}
    return state | {
        "Resource": f"{_INVOKE}.waitForTaskToken",
        "ResultPath": None,
        "TimeoutSecondsPath": "$.wait_seconds",
        "Retry": [_RETRY],
        "Catch": [timed_out, _on_failure(on_failure)],
        "Next": wait.next,
    }


def _launch(step: StrEnum, launch: Launch[Any]) -> State:
    state = _invoke(step, launch.about, launch.function)
    state["Parameters"]["InvocationType"] = "Event"
    following = launch.next or _DONE
    return state | {
        "ResultPath": None,
        "TimeoutSeconds": 3,
        "Catch": [{"ErrorEquals": ["States.ALL"], "ResultPath": None, "Next": following}],
        "Next": following,
    }


def _invoke(step: StrEnum, about: str, function: Function) -> State:
    return {
        "Type": "Task",
        "Comment": about,
        "Resource": _INVOKE,
        "Parameters": {
            "FunctionName": f"${{{PLACEHOLDERS[function]}}}",
            "Payload": {"step": step, "state.$": "$"},
        },
    }


def _on_failure(step: StrEnum | None) -> State:
    return {"ErrorEquals": ["States.ALL"], "ResultPath": "$.failure", "Next": step or _FAILED}
