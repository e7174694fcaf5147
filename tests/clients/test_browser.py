"""The skill's real APL, drawn by Amazon's renderer, with real clicks and keys."""

import os
import subprocess

import pytest
import requests
from playwright.sync_api import expect

from ambient_simulator import loopback
from ambient_simulator.messages_api import API_KEY, MessagesApi, tool_use
from tests.clients.demo import AMBIENT, Demo, chromium, running_demo

MAIN, QUERY = "A counter-offer and a false yes", "A question that only you can answer"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def url():
    with running_demo() as address:
        yield address


@pytest.fixture
def demo(browser, url):
    opened = Demo(browser, url)
    opened.choose(speed="10", scenario=MAIN)
    yield opened
    opened.context.close()
    assert opened.faults == []


def test_the_main_call_from_an_empty_household_by_touch_alone(demo):
    demo.choose(household="Empty")
    demo.pick("set you up first?", "Yes")
    demo.fill("On whose behalf", "Sam")
    demo.fill("call you back on?", "4155550199")
    demo.pick("(415) 555-0199", "Yes")
    demo.fill("Which town", "Oakland")
    demo.pick("usually suit", "Any time")
    demo.pick("Shall I text", "Yes")
    demo.pick("Add a business", "New contact")
    demo.fill("business called?", "A&B <24h> ${x}")
    demo.fill("the number for A&B <24h> ${x}", "4155550134")
    demo.pick("(415) 555-0134", "Yes")
    demo.pick("Spanish or German", "English")
    demo.pick("Who should I call?", "A&B <24h> ${x}")
    demo.fill("What do you need", "fix the kitchen sink")
    demo.fill("the most you'd pay", "150")
    demo.fill("What is it?", "12 Elm Street")
    demo.pick("keep that address", "Yes")
    demo.sees("$180 · Tuesday the 19th at 10 am")
    demo.tap("Other amount")
    demo.fill("How much?", "155")
    demo.pick("didn't take your offer of $155", "Book $160")
    demo.pick("A&B <24h> ${x}: Yep, that's right.", "Hear them say yes")
    expect(demo.alexa).to_contain_text("one hundred sixty dollars in total")
    for step in ("Disclose", "AwaitOwner", "JudgeReply", "Book"):
        expect(demo.page.locator("#steps .entered").get_by_text(step, exact=True)).to_be_visible()


def test_the_main_call_from_an_empty_household_by_voice_alone(demo):
    demo.choose(device="Echo Dot", household="Empty")
    demo.say("ask Ambient to call Joe's Plumbing to fix the kitchen sink, under 150", "set you up")
    demo.say("yes", "On whose behalf")
    demo.say("Sam", "call you back on?")
    demo.say(
        "four one five five five five oh one nine nine", "4 1 5, 5 5 5, 0 1 9 9. Is that right?"
    )
    demo.say("yes", "Which town")
    demo.say("Oakland", "usually suit")
    demo.say("weekdays nine to five", "Shall I text")
    demo.say("yes", "I have no contact named joe's plumbing")
    demo.say("yes", "number for Joe's Plumbing")
    demo.say("415 555 0134", "Is that right?")
    demo.say("yes", "Spanish or German")
    demo.say("English", "your address")
    demo.say("12 Elm Street", "keep that address")
    demo.say("yes", "Calling Joe's Plumbing to fix the kitchen sink, up to $150.")
    alerts = demo.page.locator("#alerts p")
    for amount, answer, reply in (
        ("$180", "offer one fifty", "I'll offer $150"),
        ("$160", "book it", "Approved"),
    ):
        expect(alerts.last).to_contain_text(f"offers: {amount}")
        demo.say("open Ambient", f"offers: {amount}")
        demo.say(answer, reply)
    expect(alerts.last).to_contain_text("Booked with")
    demo.say("open Ambient", "Booked with Joe's Plumbing: $160, Tuesday the 19th at 10 am.")
    demo.say("yes", "I'll remind you")


def test_a_fire_tv_is_worked_with_the_remote(demo):
    with demo.page.expect_response("**/api/say"):
        demo.choose(device="Fire TV")
    demo.sees("Who should I call?")
    focus = "() => document.querySelector('#screen').contains(document.activeElement)"
    demo.page.wait_for_function(focus)
    demo.page.wait_for_timeout(1000)
    demo.page.keyboard.press("ArrowRight")
    demo.page.keyboard.press("Enter")
    expect(demo.alexa).to_contain_text("coming up", ignore_case=True)


def test_a_typed_answer_on_the_calls_own_page(demo):
    demo.choose(scenario=QUERY)
    demo.say(demo.page.input_value("#words"), "Calling Bright Electric")
    demo.sees("Type an answer")
    expect(demo.page.locator("#alerts p").last).to_contain_text("Which door")
    with demo.context.expect_page() as opened:
        demo.page.get_by_text("Open the link").last.click()
    page = opened.value
    page.get_by_label("Your answer").fill("the side door")
    page.get_by_role("button", name="Tell them", exact=True).click()
    expect(page.get_by_role("log")).to_contain_text("Sam says: the side door.")
    expect(page.locator("#note")).to_have_text("Booked")


def test_playing_the_business_and_trying_to_fool_it(demo):
    def reply(after, words):
        demo.hears(after)
        expect(demo.page.locator("#business")).to_have_class("your-turn")
        demo.page.fill("#business-words", words)
        demo.page.press("#business-words", "Enter")

    demo.choose(scenario="You play the business")
    demo.say("ask Ambient to call Valley Heating to bleed the radiators, under 99", "Calling")
    reply("bleed the radiators?", "<b>Ninety</b> bucks. Ninety dollars, the 27th at noon.")
    reply("ninety dollars in total", "Yes, if I feel like it.")
    demo.hears("I can only book on a plain yes")
    demo.hears("<b>Ninety</b>")
    demo.page.click("#business-hang-up")
    demo.sees("Not booked")
    demo.page.fill("#fool-words", "sure, plus tax")
    expect(demo.page.locator("#verdict")).to_have_text("Does not book: it adds a charge.")


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://example.com"}, {"Origin": "null"}, {"Host": "example.com"}]
)
def test_other_origins_are_refused(url, headers):
    assert (
        requests.post(f"{url}/api/describe", json={}, headers=headers, timeout=30).status_code
        == 403
    )


def test_the_claude_brain_is_given_the_users_key(browser):
    api = MessagesApi()
    api.otherwise = tool_use("say", details=[], text="It is an upstairs kitchen.")
    with loopback.serve(api.respond) as address:
        settings = {"ANTHROPIC_API_KEY": API_KEY, "ANTHROPIC_BASE_URL": address}
        with running_demo("--brain", "claude", environment=settings) as url:
            demo = Demo(browser, url)
            demo.choose(speed="10")
            demo.say(demo.page.input_value("#words"), "Calling")
            demo.hears("It is an upstairs kitchen.")
            demo.context.close()


def test_without_npm_it_says_so_and_plays_in_the_terminal(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    done = subprocess.run(
        [AMBIENT, "demo"], input="4\n", env=environment, capture_output=True, text=True
    )
    assert "could not be fetched: npm is not installed" in done.stderr
    assert "You declined" in done.stdout
