"""Reaching the owner when the skill is closed, and the page behind the link."""

import json
from urllib.parse import urlencode, urlsplit

import pytest

from ambient.services.household import Alerts, VoiceMonkey
from ambient.services.links import LIFETIME, Links
from ambient_simulator.amazon_apis import MONKEY_TOKEN
from ambient_simulator.cloud.moto_patches import sent_emails
from tests.support import to_the_end, until_asked, usd


def visit(house, link, query="", **form):
    request = {"http": {"method": "POST" if form else "GET"}}
    event = {"rawPath": urlsplit(link).path, "rawQueryString": query, "requestContext": request}
    return house.cloud.page(event | {"body": urlencode(form)}, None)


@pytest.fixture
def link(house):
    until_asked(house)
    return house.cloud.carrier.texts[0][1].split()[-1]


def test_every_channel_gets_the_question_and_the_result_though_one_fails(house):
    monkey = VoiceMonkey(token=MONKEY_TOKEN, device="kitchen")
    alerts = Alerts(text="+14155550199", email="sam@example.com", voice_monkey=monkey)
    cloud = house.cloud
    cloud.households.put(house.household, house.scenario.household().but(alerts=alerts))
    subscribed = {"subscriptions": [{"eventName": "AMAZON.MessageAlert.Activated"}]}
    house.device.send({"type": "AlexaSkillEvent.ProactiveSubscriptionChanged", "body": subscribed})
    assert list(cloud.households.look(house.household).activity.working.values()) == [True] * 4

    cloud.carrier.texts_fail = True
    until_asked(house)
    house.device.tap("Book $180")
    assert to_the_end(house).booking
    for _test, question, result in (
        cloud.amazon.announcements,
        [body for _, body in sent_emails()],
    ):
        assert question.startswith("Joe's Plumbing offers: $180")
        assert result.startswith("Booked with Joe's Plumbing")
    urgency = [
        n["event"]["payload"]["messageGroup"].get("urgency") for n in cloud.amazon.notifications
    ]
    assert urgency == [None, "URGENT", None]
    assert cloud.households.look(house.household).activity.working["text"] is False


def test_a_channel_is_added_by_touch(house):
    house.device.say("open Ambient")
    for label, typed in (
        ("Settings", ""),
        ("Alerts", ""),
        ("E-mail", ""),
        ("Next", "sam@example.com"),
    ):
        house.device.tap(label, typed)
    assert sent_emails()[0][0] == "sam@example.com"


def test_opening_the_link_changes_nothing(house, link):
    before = house.cloud.calls.load(house.call.id)
    page = visit(house, link, "press=book:1:18000+USD")
    assert "Book $180" in page["body"]
    assert json.loads(visit(house, link, "live")["body"])["phase"] == f"question 1 {house.call.id}"
    assert page["headers"]["referrer-policy"] == "no-referrer"
    assert house.cloud.calls.load(house.call.id) == before


def test_the_first_answer_from_any_device_wins(house, link):
    assert "offer $155" in visit(house, link, press="offer:1:", amount="one fifty five")["body"]
    assert house.device.tap("Book $180").startswith("That question was already answered")
    assert "already answered" in visit(house, link, press="decline:1:")["body"]


@pytest.mark.parametrize(
    "form",
    [
        {"press": "offer:1:", "amount": "lots"},
        {"press": "book:1:1 USD"},
        {"press": "x"},
        {"a": "b"},
    ],
)
def test_a_bad_press_changes_nothing(house, link, form):
    assert 'role="alert"' in visit(house, link, **form)["body"]
    assert house.call.question


def test_what_is_typed_is_said_and_stays_text(house, link):
    refused = visit(house, link, press="say:a", words='"><script>alert(1)</script>')["body"]
    assert "<script>alert" not in refused
    visit(house, link, press="say:b", words="the dog is friendly")
    house.cloud.pass_seconds(15)
    assert "Sam says: the dog is friendly." in visit(house, link)["body"]


def test_an_altered_expired_or_other_households_link_shows_nothing(house, link):
    now, links = house.cloud.timeline.now(), Links.named_in(house.cloud.environment)
    for bad in (
        link[:-1],
        link.replace(house.call.id, "0" * 24),
        f"{link}é",
        links.to(house.household, house.call.id, now - LIFETIME),
        links.to("another", house.call.id, now),
    ):
        page = visit(house, bad, press="book:1:18000 USD")
        assert (page["statusCode"], "Joe" in page["body"]) == (404, False)
    assert house.call.question


def test_after_the_call_the_page_offers_to_ring_back_once(house, link):
    to_the_end(house)
    late = visit(house, link, press="book:1:18000 USD")["body"]
    assert "Ring back, with a limit of $180" in late
    onward = visit(house, link, press="ring back")["headers"]["location"]
    assert to_the_end(house).booking.proof.terms.total == usd(180)
    visit(house, link, press="ring back")
    house.cloud.pass_seconds(1)
    assert "Booked" in visit(house, onward)["body"]
    assert len(house.cloud.carrier.calls) == 2
