"""What the functions write out: logs and metrics."""

import json
import traceback
from unittest.mock import patch

import pytest

from ambient.call.steps import closing
from ambient.handlers import steps
from ambient.handlers.entry import lazily
from ambient.handlers.tasks import StepError, discreetly
from ambient.services import aws
from ambient.services.brains.purse import Purse
from ambient.services.logs import DiscreetError, concern, logger
from ambient.services.metrics import Metrics
from ambient.services.settings import Setting
from ambient.speech.values import Money
from tests.support import NOW, to_the_end, until_asked

SPEECH = "my card is 4111"


def written(caplog):
    return [json.loads(logger.registered_formatter.format(each)) for each in caplog.records]


def mishear(event, _context):
    if "call" in event:
        concern(event["call"])
    try:
        Money(cents=SPEECH, currency="USD")
    except ValueError as error:
        raise KeyError(SPEECH) from error


def test_an_error_is_logged_with_its_call_and_place_and_never_its_words(caplog):
    handler = lazily(lambda _environment, _clock: mishear)
    for event in ({"call": "abc"}, {}):
        with pytest.raises(DiscreetError, match=r"^KeyError$") as raised:
            handler(event, None)
        assert SPEECH not in "".join(traceback.format_exception(raised.value))
    first, second = written(caplog)
    assert (first["call_id"], second.get("call_id")) == ("abc", None)
    assert [error["kind"] for error in first["errors"]] == ["KeyError", "ValidationError"]
    assert first["errors"][0]["at"][-1].startswith("services/test_telemetry.py:")
    assert SPEECH not in json.dumps([first, second])


def test_a_steps_error_keeps_the_name_that_the_machine_knows(caplog):
    def step(event, context):
        with discreetly(event):
            mishear(event, context)

    with pytest.raises(StepError):
        lazily(lambda _environment, _clock: step)({"state": {"call_id": "abc"}}, None)
    (line,) = written(caplog)
    assert line["call_id"] == "abc"
    assert SPEECH not in json.dumps(line)


@pytest.mark.usefixtures("house")
@pytest.mark.parametrize(
    ("fail", "detail"),
    [
        (lambda: Setting.TABLE.read({}), "AMBIENT_TABLE is not set"),
        (lambda: aws.read_secret("absent"), "GetSecretValue: ResourceNotFoundException"),
    ],
)
def test_a_fault_in_the_deployment_is_named(caplog, fail, detail):
    with pytest.raises(DiscreetError):
        lazily(lambda _environment, _clock: fail())({}, None)
    assert written(caplog)[0]["errors"][0]["detail"] == detail


@pytest.mark.parametrize(
    ("breaches", "counts"),
    [
        ([], [("Calls", 1, "booked"), ("Minutes", 1, None)]),
        (["x"], [("FailedAudits", 1, None), ("Calls", 1, "unconfirmed"), ("Minutes", 1, None)]),
    ],
)
def test_a_call_is_counted_once(house, capsys, breaches, counts):
    environment = {**house.cloud.environment, Setting.METRICS.value: "Ambient"}
    house.cloud.engine.functions["steps"] = steps.build(environment, house.cloud.timeline.now)
    until_asked(house)
    house.device.tap("Book $180")
    with patch.object(closing, "audit", return_value=breaches):
        to_the_end(house)
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    names = [line["_aws"]["CloudWatchMetrics"][0]["Metrics"][0]["Name"] for line in lines]
    assert [(n, *e[n], e.get("Outcome")) for n, e in zip(names, lines, strict=True)] == counts
    assert {line["call_id"] for line in lines} == {house.call.id}


def test_the_models_cost_is_what_was_reserved_and_not_refunded(house, capsys):
    purse = Metrics("Ambient").metering(Purse(house.cloud.table, "household", 5000, NOW))
    assert (purse.reserve(3000), purse.reserve(3000)) == (True, False)
    purse.refund(1000)
    lines = capsys.readouterr().out.splitlines()
    assert sum(json.loads(line)["ModelDollars"][0] for line in lines) == pytest.approx(0.002)
