"""No emulator here enforces IAM, so what each function does is held against the template."""

import json
import logging
import re
from contextlib import redirect_stdout
from fnmatch import fnmatchcase
from io import StringIO

import pytest

from ambient.services.logs import logger
from ambient.services.metrics import Metric
from ambient.services.settings import Setting
from infra.bundles import PACKAGES
from tests.deploy.recorder import Recorder
from tests.deploy.tours import TOURS
from tests.infra.template import grants, settings, synthesized

# Granted, though no tour needs it.
RARE = {
    "think": {"states:SendTaskSuccess": "Its translation may be the event that fills an inbox."},
}
# Lambda itself does this for each function.
LOGGING = {"logs:CreateLogStream", "logs:PutLogEvents"}
WITH_DEFAULTS = {
    *(Setting.AMAZON_LOGIN_URL, Setting.VOICE_MONKEY_URL, Setting.TWILIO_URL),
    *(Setting.ANTHROPIC_URL, Setting.MODEL, Setting.OAUTH_ISSUER),
}
PRIVATE = r"sink|Joe|Sam\b|Elm|fallen|\+1415|\$1|example\.com|local-(token|key|secret|monkey)"

each_function = pytest.mark.parametrize("name", PACKAGES)


@pytest.fixture(scope="module")
def toured():
    recorder = Recorder({name: settings(synthesized(), name) for name in PACKAGES})
    recorder.logs, recorder.metrics = StringIO(), StringIO()
    handler = logging.StreamHandler(recorder.logs)
    handler.setFormatter(logger.registered_formatter)
    logger.addHandler(handler)
    with recorder.installed(), redirect_stdout(recorder.metrics):
        for tour in TOURS:
            tour()
    logger.removeHandler(handler)
    return recorder


def covers(grant, request):
    return grant[0] == request[0] and fnmatchcase(request[1], grant[1])


@each_function
def test_every_request_is_allowed(toured, name):
    granted = grants(synthesized(), name)
    assert toured.requests[name]
    assert [r for r in toured.requests[name] if not any(covers(g, r) for g in granted)] == []


@each_function
def test_every_grant_is_used(toured, name):
    made, granted = toured.requests[name], grants(synthesized(), name)
    unused = sorted(grant[0] for grant in granted if not any(covers(grant, r) for r in made))
    assert unused == sorted(LOGGING | RARE.get(name, {}).keys())


@each_function
def test_it_gets_every_setting_that_it_reads_and_no_other(toured, name):
    read = toured.settings[name] - WITH_DEFAULTS
    assert read == settings(synthesized(), name).keys()


def test_nothing_that_is_written_out_holds_speech_or_a_secret(toured):
    lines = [json.loads(line) for line in toured.logs.getvalue().splitlines()]
    assert {"A frame was passed over", "The rule brain takes this turn"} <= {
        line["message"] for line in lines if line.get("call_id")
    }
    assert re.findall(PRIVATE, toured.logs.getvalue() + toured.metrics.getvalue()) == []


def test_the_functions_count_under_the_names_that_the_alarms_watch(toured):
    lines = [json.loads(line) for line in toured.metrics.getvalue().splitlines()]
    counted = {
        (each["Namespace"], each["Metrics"][0]["Name"], *each["Dimensions"][0])
        for line in lines
        for each in line["_aws"]["CloudWatchMetrics"]
    }
    alarms = synthesized().find_resources("AWS::CloudWatch::Alarm").values()
    watched = {
        (each["Namespace"], each["MetricName"], *(d["Name"] for d in each.get("Dimensions", ())))
        for each in (alarm["Properties"] for alarm in alarms)
        if not each["Namespace"].startswith("AWS/")
    }
    # No tour fails an audit. tests/services/test_telemetry.py does.
    assert watched == counted | {("Ambient", Metric.FAILED_AUDITS)}
