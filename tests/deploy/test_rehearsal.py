"""The main call on a deployed stack, with a second deploy while the business holds."""

import json
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import boto3
import pytest

from ambient.call.audit import audit
from ambient.services import aws
from ambient.services.bookings import Bookings
from ambient.services.settings import Setting
from ambient.services.table import Table
from ambient_simulator import loopback
from ambient_simulator.amazon_apis import AmazonApis
from ambient_simulator.carrier import twilio
from ambient_simulator.cloud.local import SKILL_ID, LocalCloud
from ambient_simulator.scenario import ready_scenarios
from ambient_simulator.simulation import Simulation
from infra.bundles import PACKAGES, ROOT, bundle, local_target
from infra.options import Options
from tests.deploy.live import DeployedApis, Line, RealTime, invoker
from tests.deploy.ministack import cdk, ministack
from tests.support import usd

CHANGED = {"steps", "line"}
BEGAN = time.monotonic()


def narrate(speaker, words):
    print(f"{time.monotonic() - BEGAN:5.0f} s  {speaker}: {words}", flush=True)


def synthesize(folder, bundler, endpoints, **context):
    """The real stack, but for the addresses that would lead away from this machine."""
    from aws_cdk import App

    from infra.functions import functions_in
    from infra.stack import AmbientStack

    context |= json.loads((ROOT / "cdk.json").read_bytes())["context"]
    context["aws:cdk:disable-asset-staging"] = True  # It would copy every bundle.
    app = App(outdir=str(folder), context=context)
    stack = AmbientStack(app, "Ambient", bundler=bundler, options=Options.read(context.get))
    sockets = stack.node.find_child("PhoneLine").sockets.api_id
    for function in functions_in(stack).values():
        for setting, url in endpoints.items():
            function.add_environment(setting.value, url.replace("SOCKETS", sockets))
    app.synth()
    return folder


def deploy(assembly):
    outputs = assembly.parent / "outputs.json"
    flags = ("--require-approval", "never", "--outputs-file", outputs)
    cdk(assembly, "deploy", "--parameters", f"SkillId={SKILL_ID}", *flags)
    narrate("cdk", f"deployed the {assembly.name} release")
    return json.loads(outputs.read_bytes())["Ambient"]


def code_hashes():
    functions = boto3.client("lambda").list_functions()["Functions"]
    return {each["Handler"].split(".")[2]: each["CodeSha256"] for each in functions}


@pytest.fixture
def stage(tmp_path):
    """The household beside a deployed stack, that stack's outputs, and its next release."""
    # ministack runs a function with its own Python, on this machine.
    bundles = {name: bundle(name, local_target()) for name in PACKAGES}
    narrate("uv", "built the bundles")
    import aws_cdk  # noqa: F401  Node must start before the environment is cleared.

    timeline = RealTime()
    with ministack(tmp_path) as port:
        carrier, amazon = twilio.Carrier(timeline, DeployedApis(port)), AmazonApis(timeline.now)
        with loopback.serve(carrier.respond) as twilio_url, loopback.serve(amazon.respond) as url:
            amazon.url = url
            endpoints = {
                Setting.TWILIO_URL: twilio_url,
                Setting.CONNECTIONS_URL: f"http://127.0.0.1:{port}/_aws/execute-api/SOCKETS/live",
            }
            first = synthesize(tmp_path / "first", bundles.get, endpoints)
            narrate("cdk", "synthesized")
            with ThreadPoolExecutor(1) as pool:
                deployed = pool.submit(bootstrap_and_deploy, first)
                second = next_release(tmp_path / "second", bundles, endpoints)
            outputs = deployed.result()
            fill_in_the_secrets(outputs)
            table, skill = Table(outputs["Table"], aws.dynamodb()), outputs["SkillEndpoint"]
            cloud = LocalCloud(timeline, None, carrier, amazon, table, {}, invoker(skill), None)
            main_call = next(iter(ready_scenarios().values()))
            patient = main_call.but(settings={"owner_seconds": 600})
            yield Simulation(cloud, patient, narrate), outputs, second


def bootstrap_and_deploy(assembly):
    cdk(assembly, "bootstrap")
    narrate("cdk", "bootstrapped")
    return deploy(assembly)


def next_release(folder, bundles, endpoints):
    """New code for the functions that are on the call, a new setting, and a new subscription."""
    changed = {}
    for name in CHANGED:
        changed[name] = folder.with_name(f"{name}-changed")
        shutil.copytree(bundles[name], changed[name], copy_function=os.link)
        (changed[name] / "ambient/release.txt").write_text("second")
    context = {"model": "claude-sonnet-5-6", "alarmEmail": "sam@example.com"}
    return synthesize(folder, (bundles | changed).get, endpoints, **context)


def fill_in_the_secrets(outputs):
    secrets = boto3.client("secretsmanager")
    secrets.put_secret_value(
        SecretId=outputs["TwilioSecret"], SecretString=json.dumps(twilio.SECRET)
    )
    # ministack generates no secret.
    (links,) = (each for each in secrets.list_secrets()["SecretList"] if "LinkKey" in each["Name"])
    secrets.put_secret_value(SecretId=links["ARN"], SecretString='{"key": "rehearsal"}')


def test_the_main_call_outlasts_a_deploy(stage):
    house, outputs, second = stage
    cloud, line, before = house.cloud, Line(house), code_hashes()
    settings = cloud.households.get(house.household)

    def say(words):
        narrate("Sam", words)
        narrate("Alexa", house.device.say(words))

    def hear_question(number):
        line.run_until(lambda: (asked := house.call.question) and asked.number == number)
        narrate("Alexa", house.device.poll())

    # The functions keep real time, and only an urgent call is made at any hour.
    say(f"Alexa, ask Ambient to {house.scenario.owner.asks}, it's urgent")
    hear_question(1)
    line.run_until(lambda: "check with Sam" in cloud.carrier.calls[0].business.heard[-1])
    # ministack stalls as it deploys, for longer than a function waits, so the line keeps still.
    line.play(seconds=1)
    assert deploy(second) == outputs
    assert house.call.question.number == 1
    assert {name for name, code in code_hashes().items() if code != before[name]} == CHANGED
    assert cloud.households.get(house.household) == settings
    assert aws.read_secret(outputs["TwilioSecret"]) == twilio.SECRET

    say("offer 150")
    hear_question(2)
    say("book it")
    line.run_until(lambda: house.call.result and "Booked" in cloud.carrier.texts[-1][1])

    (booking,), (dialled,) = Bookings(cloud.table).of(house.household), cloud.carrier.calls
    assert booking.proof.terms.total == usd(160)
    assert booking.proof.reply == "Yep, that's right. See you Tuesday."
    assert dialled.is_over
    assert not audit(cloud.calls.read_log(house.call.id), house.call.log)
    assert house.device.poll().startswith("Booked with Joe's Plumbing: $160")
    link = cloud.carrier.texts[0][1].split()[-1]
    assert "Booked" in cloud.carrier.gateway.request("GET", link)["body"]
    line.run_until(lambda: executions() == ["SUCCEEDED"], seconds=10)


def executions():
    client = aws.step_functions()
    arns = [each["stateMachineArn"] for each in client.list_state_machines()["stateMachines"]]
    found = [client.list_executions(stateMachineArn=arn)["executions"] for arn in arns]
    return [execution["status"] for each in found for execution in each]
