"""Set-up, contacts, the spending code and the rest of what is said around a call."""

import json
from datetime import time
from unittest.mock import patch

import pytest
from moto.dynamodb.responses import DynamoHandler

from ambient.call.brief import Fact, IfOver
from ambient.services.household import MOST_CONTACTS, Contact
from ambient.services.households import household_id
from ambient.shipped_files import INTERACTION_MODEL, shipped
from ambient.speech.values import Hours, Window
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.alexa.language import InteractionModel
from ambient_simulator.scenario import Business
from ambient_simulator.simulation import USER_ID
from tests.support import ASK, OVER_THE_LIMIT, next_question, to_the_end, until_asked


def talk(device, *turns):
    for words, reply in turns:
        assert reply in device.say(words), words


def settings(house, user=USER_ID):
    return house.cloud.households.get(household_id(user))


@pytest.fixture
def dot(house):
    return EchoDevice(house.cloud, USER_ID, has_screen=False)


def test_first_use_reads_the_devices_zone_and_tests_a_channel(house):
    house.cloud.amazon.time_zone = "America/Toronto"
    talk(
        EchoDevice(house.cloud, "new", has_screen=False),
        ("open Ambient", "Shall we set you up"),
        ("yes", "On whose behalf"),
        ("my name is pat lee", "call you back on?"),
        ("nine one one", "isn't a full number"),
        ("416 double 5 5 0100", "4 1 6, 5 5 5, 0 1 0 0. Is that right?"),
        ("no", "Let's try again."),
        ("416 555 0199", "Is that right?"),
        ("yes", "Which town"),
        ("help", "Which town"),
        ("toronto", "usually suit"),
        ("purple", "couldn't work those times out"),
        ("monday to wednesday nine to five", "Shall I text"),
        ("yes", "You're set up, Pat Lee."),
    )
    stored = settings(house, "new")
    assert (stored.callback, stored.zone, stored.currency) == (
        "+14165550199",
        "America/Toronto",
        "CAD",
    )
    assert stored.usual_times == Window(
        weekdays=(0, 1, 2), hours=(Hours(start=time(9), end=time(17)),)
    )
    assert house.cloud.carrier.texts[0][0] == "+14165550199"
    assert house.cloud.households.look(household_id("new")).activity.working == {"text": True}


def test_a_device_with_no_zone_is_asked_for_it(house):
    house.cloud.amazon.time_zone = None
    new = EchoDevice(house.cloud, "new")
    talk(
        new,
        ("ask Ambient to set up", "whose behalf"),
        ("Pat", "Eastern"),
        ("central", "call you back"),
    )


def test_saving_listing_and_forgetting_a_contact(house, dot):
    talk(
        dot,
        ("ask Ambient to save oak vet as 415 555 0135", "4 1 5, 5 5 5, 0 1 3 5. Is that right?"),
        ("yes", "Spanish or German"),
        ("spanish", "I've saved Oak Vet."),
        ("ask Ambient to list my contacts", "Joe's Plumbing, Oak Vet."),
        ("ask Ambient to forget joe's plumbing", "Forget Joe's Plumbing?"),
        ("yes", "forgotten"),
    )
    assert [(each.name, each.language) for each in settings(house).contacts] == [("Oak Vet", "es")]


def test_a_spoken_number_is_read_back_before_it_is_dialled(house, dot):
    talk(dot, ("ask Ambient to dial 415 555 0134 to tune the piano under 90", "0 1 3 4. Is that"))
    assert house.call is None
    talk(dot, ("yes", "Calling (415) 555-0134 to tune the piano, up to $90."))
    assert len(settings(house).contacts) == 1


def test_it_collects_a_party_size_and_an_address_and_offers_to_keep_them(house, dot):
    house.cloud.households.put(house.household, settings(house).but(address=None, party_size=None))
    talk(
        dot,
        ("ask Ambient to book a table at joe's plumbing no price needed", "For how many people?"),
        ("four", "your address"),
        ("9 Oak Lane", "keep that party size"),
        ("yes", "keep that address"),
        ("no", "for a table for 4"),
    )
    assert house.call.brief.facts[Fact.ADDRESS] == "9 Oak Lane"
    assert (settings(house).party_size, settings(house).address) == (4, None)


def test_the_spending_code_guards_a_dial_and_an_approval_but_not_a_refusal(house, dot):
    talk(
        dot, ("ask Ambient to set a spending code", "four digits"), ("four two oh seven", "4 2 0 7")
    )
    talk(dot, (ASK, "spending code?"), ("1111", "not the code"))
    assert house.call is None
    talk(dot, ("4207", "Calling"))
    assert "4207" not in json.dumps(dot.exchange[1]) + settings(house).model_dump_json()
    next_question(house)
    house.device.say("open Ambient")
    assert house.device.tap("Book $180") == "What's the spending code?"
    assert house.call.question
    house.device.say("open Ambient")
    assert house.device.tap("Decline") == "Okay, I won't go ahead."


def test_five_wrong_codes_lock_it_for_a_while(house, dot):
    talk(dot, ("ask Ambient to set a spending code", ""), ("4207", ""), (ASK, "code?"))
    talk(dot, *[("0000", "not the code")] * 5, ("4207", "too many wrong codes"))
    house.cloud.pass_seconds(15 * 60)
    talk(dot, (ASK, "code?"), ("4207", "Calling"))


def test_with_no_working_channel_it_warns_and_asks_what_to_do(house, dot):
    house.cloud.households.note(house.household, lambda old: old.but(working={}))
    talk(dot, (ASK, "no way to reach you"), ("hmm", "didn't get that"), ("decline", "Calling"))
    assert house.call.brief.if_over is IfOver.DECLINE


def test_a_full_contact_book_loses_nobody_to_a_new_name(house, dot):
    full = tuple(Contact(name=f"Shop {n}", phone="+14155550135") for n in range(MOST_CONTACTS))
    house.cloud.households.put(house.household, settings(house).but(contacts=full))
    talk(dot, (ASK, "Shall I save one?"), ("yes", "no room for another contact"))
    assert (settings(house).contacts, house.item) == (full, None)


def test_with_two_calls_open_it_asks_which(house, dot):
    vet = Business(name="Oak Vet", phone="+14155550135", turns=[OVER_THE_LIMIT])
    house.cloud.carrier.businesses = [*house.scenario.business, vet]
    both = house.scenario.but(business=house.cloud.carrier.businesses).household()
    house.cloud.households.put(house.household, both)
    talk(dot, (ASK, "Calling"), ("ask Ambient to call oak vet to see the dog under 90", "Calling"))
    house.cloud.pass_seconds(35)
    talk(
        dot,
        ("ask Ambient to book it", "Which call: Oak Vet or Joe's Plumbing?"),
        ("the plumbing one", "First, here's the question. Joe's Plumbing offers"),
        ("ask Ambient to hang up", "Which call"),
        ("the vet", "hang up"),
    )
    house.cloud.pass_seconds(25)
    # The two executions race to dial, so the carrier may list either call first.
    is_over = sorted((call.form["To"][0], call.is_over) for call in house.cloud.carrier.calls)
    assert is_over == [("+14155550134", False), (vet.phone, True)]


def test_answering_their_question_and_steering_by_voice(house, dot):
    turns = [["Which door is it?"], ["One moment."], ["We do."]]
    house.cloud.carrier.businesses = [house.scenario.business[0].but(turns=turns)]
    dot.say(ASK)
    next_question(house)
    talk(
        dot,
        ("open Ambient", "Joe's Plumbing asks: Which door is it?"),
        ("book it", "doesn't answer this question"),
        ("tell them the pin is 1234", "can't pass on"),
        ("tell them the side door", "I'll tell them."),
        ("ask Ambient to ask if they take cards", "I'll ask them."),
    )
    to_the_end(house)
    heard = " ".join(house.cloud.carrier.calls[0].business.heard)
    assert "Sam says: the side door." in heard
    assert "if you take cards?" in heard
    assert "1234" not in heard


def test_opening_leads_with_an_unheard_booking_and_offers_a_reminder_once(house, dot):
    until_asked(house)
    house.device.tap("Book $180")
    to_the_end(house)
    house.cloud.amazon.may_remind = False
    talk(dot, ("open Ambient", "at 10 am. Would you like a reminder?"), ("yes", "allow reminders"))
    assert dot.response["card"]["type"] == "AskForPermissionsConsent"
    house.cloud.amazon.may_remind = True
    talk(
        dot,
        ("open Ambient", "Who should I call"),
        ("set a reminder", "an hour before"),
        ("ask Ambient what's coming up", "Joe's Plumbing, fix the kitchen sink: $180, Tuesday"),
        ("ask Ambient for the proof", "They said: Yes, that's right."),
    )
    assert house.cloud.amazon.reminders[0]["trigger"]["scheduledTime"] == "2027-01-19T09:00:00"


def test_every_sample_reaches_its_intent_and_a_handler(house, caplog):
    model = json.loads(shipped(INTERACTION_MODEL).read_text())["interactionModel"]["languageModel"]
    for intent in model["intents"]:
        for sample in intent["samples"]:
            sentence = sample.replace("{words}", "something")
            assert InteractionModel().match(sentence, None).name == intent["name"]
            said = house.device.say(f"ask Ambient {sentence}")
            assert said
            assert ("didn't get that" in said) == (intent["name"] == "ReplyIntent"), sentence
    assert caplog.records == []


def test_a_read_makes_at_most_three_round_trips_and_a_quiet_poll_one(house):
    def trips(act, *given):
        real = DynamoHandler.call_action
        with patch.object(DynamoHandler, "call_action", autospec=True, side_effect=real) as spy:
            act(*given)
        return spy.call_count

    house.device.say("open Ambient")
    assert trips(house.device.poll) == 1
    until_asked(house)
    assert trips(house.device.poll) == 1
    for words in ("how it's going", "for my bookings", "for my contacts", "help"):
        assert 1 <= trips(house.device.say, f"ask Ambient {words}") <= 3, words


def test_backing_out_or_a_negated_choice_never_dials(house, dot):
    for words in ("no", "don't call them", "actually cancel that"):
        talk(
            dot, ("ask Ambient to call joe's plumbing under 150", "need"), (words, "haven't called")
        )
    house.cloud.households.note(house.household, lambda old: old.but(working={}))
    talk(dot, (ASK, "no way to reach you"), ("don't offer anything", "didn't get that"))
    assert house.call is None


def test_the_code_guards_contacts_and_a_replacement_is_confirmed(house, dot):
    talk(dot, ("ask Ambient to set a spending code", ""), ("4207", ""))
    talk(
        dot,
        ("ask Ambient to save joe's plumbing as 415 555 0166", "spending code?"),
        ("4207", "Is that right?"),
        ("yes that's right", "Spanish or German"),
        ("english", "Replace"),
        ("no", "kept the old one"),
    )
    assert settings(house).contacts[0].phone == "+14155550134"


def test_an_unclear_offer_changes_nothing_and_leaves_a_way_out(house):
    until_asked(house)
    talk(
        house.device,
        ("book it for tuesday", "only what they offered"),
        ("offer 180 is too much", "one clear amount"),
        ("decline", "I won't go ahead."),
    )
    to_the_end(house)
    talk(house.device, ("ask Ambient to offer 100", "with a limit of $100?"))
