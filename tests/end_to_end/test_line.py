import json
from urllib.parse import urlencode, urlsplit
from xml.etree import ElementTree

import pytest

from ambient.handlers.entry import MOST_BODY_CHARS
from ambient.services.links import Links
from ambient.services.phone.account import Account
from ambient_simulator.carrier.gateway import SOCKET_URL, WEBHOOK_URL
from ambient_simulator.carrier.webhooks import sign
from tests.support import ASK, to_the_end, until_asked


@pytest.fixture
def ringing(house):
    house.device.say(ASK)
    house.cloud.pass_seconds(2)
    return house


@pytest.mark.parametrize("hook", ["status", "action"])
def test_a_wrong_signature_gets_403_and_changes_nothing(ringing, hook, caplog):
    url, form = f"{WEBHOOK_URL}/{hook}/{ringing.call.id}", {"CallStatus": "completed"}
    wrong = [
        "",
        "é",
        sign(url, {"CallStatus": "ringing"}),
        sign(f"{WEBHOOK_URL}/{hook}/other", form),
    ]
    gateway = ringing.cloud.carrier.gateway
    assert [gateway.post(url, form, each)["statusCode"] for each in wrong] == [403] * 4
    assert [each.cause for each in caplog.records] == ["signature"] * 4
    ringing.cloud.pass_seconds(1)
    assert ringing.call.phone.down is None


@pytest.mark.parametrize(("code", "ending"), [("10004", "no_room"), ("21215", "dial_failed")])
def test_a_callback_may_say_why_the_dial_failed(ringing, code, ending):
    url = f"{WEBHOOK_URL}/status/{ringing.call.id}"
    form = {"CallStatus": "failed", "ErrorCode": code}
    ringing.cloud.carrier.gateway.post(url, form, sign(url, form))
    assert to_the_end(ringing).ending == ending


def test_an_oversized_request_gets_413_and_changes_nothing(ringing):
    cloud, form = ringing.cloud, {"CallStatus": "completed", "more": "x" * MOST_BODY_CHARS}
    url = f"{WEBHOOK_URL}/status/{ringing.call.id}"
    assert cloud.carrier.gateway.post(url, form, sign(url, form))["statusCode"] == 413
    links = Links.named_in(cloud.environment)
    link = links.to(ringing.household, ringing.call.id, cloud.timeline.now())
    request = {"requestContext": {"http": {"method": "POST"}}, "body": urlencode(form)}
    assert cloud.page(request | {"rawPath": urlsplit(link).path}, None)["statusCode"] == 413
    cloud.pass_seconds(1)
    assert ringing.call.phone.down is None


def test_a_socket_needs_the_signature_and_a_live_calls_token_and_opens_once(ringing, caplog):
    account, gateway = Account.named_in(ringing.cloud.environment), ringing.cloud.carrier.gateway
    url = account.socket(ringing.call.id)

    def opens(address, signature=None):
        return bool(gateway.connect(address, signature or sign(address, {}), print))

    assert not opens(url, "wrong")
    assert not opens(SOCKET_URL)
    assert not opens(f"{SOCKET_URL}?token={ringing.call.id}.00")
    assert not opens(account.socket("another-call"))
    assert gateway.send("unknown", "{}")["statusCode"] == 403
    assert opens(url)
    assert not opens(url)
    causes = [each.cause for each in caplog.records]
    assert causes == ["signature", "token", "token", "call is over", "another is open"]


def test_the_dial_is_bounded_and_asks_for_the_frames_that_the_promises_need(ringing):
    form = ringing.cloud.carrier.calls[0].form
    relay = ElementTree.fromstring(form["Twiml"][0]).find("Connect/ConversationRelay")
    assert (form["TimeLimit"], form["Timeout"]) == (["3900"], ["40"])
    assert relay.get("reportInputDuringAgentSpeech") == "any"
    assert relay.get("ignoreBackchannel") == "false"
    assert relay.get("events") == "speaker-events tokens-played"
    assert [language.get("code") for language in relay] == ["de-DE", "en-US", "es-US"]


def test_odd_frames_are_logged_and_survived(house, caplog):
    until_asked(house)
    carrier = house.cloud.carrier
    odd = ["not json", "[]", '{"type": "future"}', '{"type": "prompt"}', "[" * 30_000]
    odd.append(json.dumps({"type": "error", "description": "64107"}))
    long_speech = json.dumps({"type": "prompt", "voicePrompt": "la \ud800 " * 3000, "last": True})
    for body in (*odd, long_speech):
        assert carrier.gateway.send(carrier.calls[0].connection, body)["statusCode"] == 200
    assert sum("passed over" in record.message for record in caplog.records) == len(odd)
    house.cloud.pass_seconds(10)
    house.device.tap("Book $180")
    assert to_the_end(house).booking
