"""Each patch to moto, and the isolation from real accounts."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from unittest.mock import patch

import boto3
import pytest
from botocore.exceptions import ClientError
from moto.dynamodb.models.table import Table as MotoTable

from ambient.call.result import Ending
from ambient.services import aws
from ambient.services.calls import Commit
from ambient.services.table import item_of
from ambient_simulator.cloud import engine
from ambient_simulator.cloud.isolation import isolated_aws
from ambient_simulator.cloud.moto_shortcuts import shortcuts
from tests.support import ASK, until_asked


def test_lambda_runs_the_handler_and_reports_its_error(house):
    def invoke(**state):
        payload = json.dumps({"step": "Hear", "state": state})
        return boto3.client("lambda").invoke(FunctionName="steps", Payload=payload)

    reply = invoke(call_id="unknown", number=0)
    assert reply["FunctionError"] == "Unhandled"
    assert json.load(reply["Payload"]) == {
        "errorType": "StepError",
        "errorMessage": "UnknownRecordError",
    }


def test_a_token_works_once(house):
    until_asked(house)
    client, token = aws.step_functions(), house.cloud.calls.load(house.call.id).token
    client.send_task_success(taskToken=token, output="{}")
    with pytest.raises((client.exceptions.TaskTimedOut, client.exceptions.TaskDoesNotExist)):
        client.send_task_success(taskToken=token, output="{}")


def test_a_conditional_write_is_atomic(house):
    get_item = MotoTable.get_item

    def slowly(*arguments, **options):
        found = get_item(*arguments, **options)
        time.sleep(0.05)
        return found

    item = item_of("p", "s", Commit())
    with patch.object(MotoTable, "get_item", slowly), ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(house.cloud.table.add, [item] * 4)) == 1


def test_the_engines_own_timeout_ends_a_wait(house):
    with patch.object(engine, "_NEVER_SECONDS", 1):
        house.device.say(ASK)
        house.cloud.engine.settle()
        house.cloud.carrier.calls[0].is_over = True
        house.cloud.timeline._now += house.call.deadline - house.call.created_at
        while house.cloud.engine.is_running:
            time.sleep(0.05)
    assert house.call.result.ending is Ending.NO_ANSWER


def test_the_shells_credentials_and_endpoints_are_hidden_and_then_restored(monkeypatch):
    real = {
        "AWS_PROFILE": "work",
        "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
        "ANTHROPIC_API_KEY": "k",
    }
    for name, value in real.items():
        monkeypatch.setenv(name, value)
    with isolated_aws():
        assert not real.keys() & os.environ.keys()
        assert aws.dynamodb().list_tables()["TableNames"] == []
    assert real.items() <= os.environ.items()


def test_the_shortcuts_change_no_answer_of_motos():
    updates = [
        ("SET n = :v, words = :none", {":v": {"N": "1"}, ":none": {"L": []}}),
        *[("SET n = n + :v", {":v": value}) for value in ({"N": "1"}, {"N": "5"}, {"S": "x"})],
        *[("SET words = list_append(words, :v)", {":v": {"L": [{"S": word}]}}) for word in "abc"],
        *[("SET n = :v REMOVE words[0]", {":v": {"N": digit}}) for digit in "78"],
        *[("SET n = :v, n = :v", {":v": {"N": "1"}})] * 2,
        *[("SET n = = :v", {":v": {"N": "1"}})] * 2,
    ]

    def answer(client, update, values):
        try:
            return client.update_item(
                TableName="answers",
                Key={"pk": {"S": "p"}},
                UpdateExpression=update,
                ExpressionAttributeValues=values,
                ReturnValues="ALL_NEW",
            )["Attributes"]
        except ClientError as error:
            return error.response["Error"]

    def answers(patches):
        with isolated_aws(), patches:
            client = aws.dynamodb()
            client.create_table(
                TableName="answers",
                KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
                AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
                BillingMode="PAY_PER_REQUEST",
            )
            return [answer(client, *update) for update in updates]

    plain = answers(nullcontext())
    assert plain[8] == {"pk": {"S": "p"}, "n": {"N": "8"}, "words": {"L": [{"S": "c"}]}}
    assert answers(shortcuts()) == plain
