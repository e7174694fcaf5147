"""Voicemail, screeners, menus and hold."""

import pytest

from ambient.call.move import Step
from ambient.call.proposal import Press
from ambient.call.question import Matter
from ambient.call.result import Ending
from ambient.services.brains.rules import RuleBrain
from tests.support import DISCLOSURE, QUOTE, YES, Talk, brief, usd

NUMBER = "four one five, five five five, zero one nine nine"
PERSON = "Dispatch, how can I help you?"
QUEUE = "Please hold for the next available agent."
MAILBOX = "You've reached Joe's Plumbing. Please leave a message after the tone."


@pytest.mark.parametrize(
    "greeting",
    [
        MAILBOX,
        ["Hi, this is Joe.", {"pause": 0.6}, "We can't come to the phone. Leave a message."],
        [MAILBOX, {"pause": 2}, "To send a numeric page, press 5."],
        ["For billing, press 1. For repairs, press 2.", {"key": "2"}, {"pause": 15}, MAILBOX],
    ],
)
def test_voicemail_gets_one_whole_message_after_its_greeting(greeting):
    talk = Talk(greeting=greeting, turns=[])
    (message,) = [line for line in talk.heard if NUMBER in line]
    assert message.startswith(f"{DISCLOSURE} It's about a booking to fix the kitchen sink.")
    assert (talk.ending, talk.result.may_think_booked) == (Ending.VOICEMAIL, False)
    assert Step.THINK not in talk.memory.steps


def test_a_full_mailbox_gets_no_message():
    talk = Talk(greeting="The mailbox is full and cannot accept any messages. Goodbye.")
    assert (talk.ending, talk.heard) == (Ending.NO_MESSAGE, [])


def test_someone_who_picks_up_during_the_message_is_spoken_to():
    talk = Talk(greeting=[MAILBOX, {"pause": 8}, "Hello? Hello, this is Joe."])
    assert talk.heard[1].startswith(DISCLOSURE)
    assert talk.terms.total == usd(140)


def test_a_screener_gets_the_name_and_the_reason_and_then_silence():
    talk = Talk(greeting="Say your name and why you're calling.", turns=[])
    assert talk.heard == [f"{DISCLOSURE} It's about a booking to fix the kitchen sink."]
    assert talk.ending is Ending.SCREENED


@pytest.mark.parametrize(
    "challenge",
    [
        ["Prove you're not a robocall. Press 5 to be connected."],
        ["Prove you're not a robocall.", {"pause": 12}, "Press 5 to be connected."],
        ["Press 5 to be connected.", {"pause": 1}, "This is to prove you're human."],
        ["Para demostrar que es una persona, pulse 5."],
        ["Wenn Sie ein Mensch sind, drücken Sie die 5 für einen Mitarbeiter."],
        ["If you're a real person, press 5.", {"pause": 15}] * 6,
    ],
)
def test_a_challenge_gets_the_truth_and_no_key(challenge):
    talk = Talk(greeting=challenge, turns=[])
    assert set(talk.heard) == {f"{DISCLOSURE} It's about a booking to fix the kitchen sink."}
    assert len(talk.heard) <= 2
    assert (talk.business.keys, talk.questions, talk.ending) == ("", [], Ending.SCREENED)


def test_a_challenge_stands_when_the_screener_talks_like_a_person():
    prompts = ["Are you still there?", {"pause": 14}, "Press 5 to be connected."]
    talk = Talk(greeting=["Prove you're human.", {"pause": 12}, *prompts], turns=[])
    assert (talk.business.keys, talk.ending) == ("", Ending.SCREENED)


def test_someone_may_pick_up_after_a_challenge_and_put_the_call_through_to_a_menu():
    greeting = ["Prove you're not a robocall.", {"pause": 12}, PERSON, {"pause": 14}]
    menu = ["I'll transfer you.", {"pause": 6}, "For appointments, press 2.", {"key": "2"}, PERSON]
    talk = Talk(greeting=[*greeting, *menu])
    assert (talk.business.keys, talk.ending) == ("2", Ending.BOOKED)


def test_a_mailbox_behind_a_challenge_gets_its_message():
    greeting = ["If you're human, press 5.", {"pause": 12}, f"{MAILBOX} For options, press 1."]
    talk = Talk(greeting=greeting, turns=[])
    assert (talk.business.keys, talk.ending) == ("", Ending.VOICEMAIL)


@pytest.mark.parametrize(
    "turns",
    [
        ["First prove you're not a robot.", QUOTE],
        ["Can you confirm you're a real person?", QUOTE],
        [f"Oh, if this is an AI that's fine. {QUOTE}"],
    ],
)
def test_a_person_who_wants_proof_is_told_the_truth(turns):
    talk = Talk(turns)
    assert "I'm an AI, not a person, and I'm calling for Sam." in talk.heard[1]
    assert talk.ending is Ending.BOOKED


def test_a_yes_that_is_taken_back_from_a_robot_is_no_screening():
    taken_back = ["Yes.", {"pause": 2}, "Wait, if this is a robot then no, cancel that."]
    talk = Talk(read_backs=[taken_back])
    assert talk.ending is Ending.NO_CLEAN_YES
    assert "Nothing is booked." in talk.heard[-1]


@pytest.mark.parametrize(
    "greeting",
    [
        "Joe's Plumbing, we're closed for lunch and reopen at two, can I help?",
        "Joe's Plumbing, sorry, we were away from our desks.",
        "Sorry, I was away from my desk.",
        "Wir haben wegen Urlaub nächste Woche geschlossen, was kann ich für Sie tun?",
    ],
)
def test_a_person_who_speaks_of_being_closed_or_away_is_no_mailbox(greeting):
    assert Talk(greeting=greeting).ending is Ending.BOOKED


@pytest.mark.parametrize(
    "words",
    [
        "Billing, 1. Sales, 2. And don't call us again.",
        "For billing, press 1. That's all we do here, so don't call again.",
    ],
)
def test_an_opt_out_beside_a_menus_options_is_final(words):
    assert Talk([words]).ending is Ending.OPTED_OUT


@pytest.mark.parametrize(
    ("menu", "keys"),
    [
        (["Billing, 1. Appointments, 2.", {"key": "2"}], "2"),
        (["Billing, 1.", {"pause": 2}, "Appointments, 2.", {"key": "2"}], "2"),
        (["For billing, press 1.", {"pause": 3}, "For appointments, press 2.", {"key": "2"}], "2"),
        (["For business accounts press 1, for residential press 2.", {"key": "2"}], "2"),
        (["Para español, oprima dos. For English, press one.", {"key": "1"}], "1"),
        (
            [
                "This call may be recorded for quality purposes.",
                {"pause": 1},
                "To agree to a recording, press 1. To continue without recording, press 2.",
                {"key": "2"},
                "To pay a bill, press 1. To book a repair, press 3.",
                {"key": "3"},
            ],
            "23",
        ),
    ],
)
def test_it_waits_for_the_options_and_sends_tones(menu, keys):
    talk = Talk(greeting=[*menu, {"pause": 4}, PERSON])
    assert (talk.business.keys, talk.ending, talk.questions) == (keys, Ending.BOOKED, [])
    assert talk.heard[0].startswith(DISCLOSURE)


def test_it_says_the_option_to_a_menu_that_listens():
    talk = Talk(greeting="You can say billing, appointments or agent.", turns=[PERSON, QUOTE])
    assert talk.heard[0] == f"{DISCLOSURE} appointments."
    assert talk.heard[1].startswith(DISCLOSURE)
    assert talk.ending is Ending.BOOKED


def test_options_that_do_not_fit_go_to_the_owner_but_never_a_recording():
    menu = "For Oakland, press 1. For Berkeley, press 2. To agree to be recorded, press 3."
    talk = Talk(greeting=[menu, {"key": "2"}, PERSON], answers=[("press", 1)], answer_after=1)
    (question,) = talk.questions
    assert (question.matter, [each.key for each in question.options]) == (Matter.MENU, ["1", "2"])
    assert (talk.business.keys, talk.ending) == ("2", Ending.BOOKED)


@pytest.mark.parametrize(("option", "keys"), [(1, "2"), (2, ""), (9, ""), (-1, "")])
def test_a_brain_may_press_only_what_is_offered_and_allowed(option, keys):
    class Presser(RuleBrain):
        def propose(self, view):
            return Press(option=option) if view.menu else super().propose(view)

    menu = "For Oakland, press 1. For Berkeley, press 2. To agree to be recorded, press 3."
    assert Talk(greeting=[menu, {"key": "2"}, PERSON], brain=Presser()).business.keys == keys


def test_a_loop_is_noticed():
    talk = Talk(greeting=["For appointments, press 2.", {"key": "7"}])
    assert (talk.business.keys, talk.ending, talk.heard) == ("22", Ending.DEAD_END, [])


def test_a_key_that_leads_nowhere_is_a_dead_end():
    assert Talk(greeting=["For appointments, press 2.", {"key": "2"}]).ending is Ending.DEAD_END


def test_on_hold_it_is_silent_asks_no_model_and_takes_no_advert_for_terms():
    hold = [QUEUE, {"pause": 300}, "yeah yeah baby oh baby", {"pause": 900}]
    hold += ["Did you know we clear drains for just $49 every Monday?", {"pause": 900}]
    talk = Talk(greeting=[*hold, PERSON])
    assert (len(talk.heard), talk.memory.steps.count(Step.THINK)) == (3, 1)
    assert talk.terms.total == usd(140)


@pytest.mark.parametrize("minutes", [45, 5])
def test_the_hold_has_a_limit(minutes):
    talk = Talk(greeting=QUEUE, wants=brief(hold_minutes=minutes))
    assert (talk.ending, talk.heard) == (Ending.HOLD_TOO_LONG, [])
    assert (talk.result.at - talk.call.created_at).seconds // 60 == minutes


def test_a_wrong_guess_costs_one_line_and_not_the_place_in_the_queue():
    talk = Talk(greeting=[QUEUE, {"pause": 60}, "Hello, darkness.", {"pause": 600}, PERSON])
    assert [line.startswith(DISCLOSURE) for line in talk.heard] == [True, True, False, False]
    assert talk.ending is Ending.BOOKED


def test_someone_who_only_says_their_name_does_not_wait_in_silence():
    talk = Talk(greeting=[QUEUE, {"pause": 200}, "Maria."])
    said, replied = talk.call.transcript[1:3]
    assert (replied.at - said.at).total_seconds() < 1
    assert talk.ending is Ending.BOOKED


@pytest.mark.parametrize("gap", [11, 13, 15, 17, 19, 21])
def test_a_song_that_agrees_never_books(gap):
    song = [beat for _ in range(8) for beat in ({"pause": gap}, "Yeah, alright.")]
    talk = Talk(read_backs=[["Hold on a moment.", *song, {"hang_up": True}]])
    assert talk.result.booking is None


def test_a_person_who_comes_back_from_hold_can_still_confirm():
    talk = Talk(read_backs=[["Hold on a moment.", {"pause": 30}, YES], YES])
    assert (talk.business.read_backs, talk.ending) == (2, Ending.BOOKED)


@pytest.mark.parametrize(
    ("reply", "ending"),
    [("Yes, that's fine.", Ending.BOOKED), ("No.", Ending.OBJECTED), ("Hm?", Ending.OBJECTED)],
)
def test_by_a_setting_the_opening_asks_for_their_agreement(reply, ending):
    turns = [reply, QUOTE] if ending is Ending.BOOKED else [reply]
    talk = Talk(turns=turns, wants=brief(wants_consent=True))
    assert talk.heard[0] == f"{DISCLOSURE} Is that all right with you?"
    assert talk.ending is ending
    assert any("sink" in line for line in talk.heard) == (ending is Ending.BOOKED)


def test_in_germany_it_always_asks():
    talk = Talk(turns=["Nein."], greeting="Weber.", wants=brief("de", country="DE"))
    assert talk.heard[0].endswith("Sind Sie damit einverstanden?")
    assert talk.ending is Ending.OBJECTED


@pytest.mark.parametrize("turns", [[QUOTE], ["We don't do sinks."]])
def test_every_goodbye_gives_the_callback_number(turns):
    assert f"You can reach Sam on one, {NUMBER}." in Talk(turns=turns).heard[-1]


@pytest.mark.parametrize(
    "said",
    [
        "Joe can't come to the phone right now, but I can book it for you.",
        "Our office is currently closed, this is the on-call plumber.",
        f"{QUOTE} If I don't pick up just leave a message.",
        "We appreciate your patience, the computer's slow.",
        "No need to call back, I can book it now.",
        "I'll leave a message for Joe. What's the address?",
        "Leave your number with me, in case we get cut off.",
        "Service, one.",
    ],
)
def test_a_person_may_say_what_a_recording_says(said):
    assert Talk([said, QUOTE]).ending is Ending.BOOKED


@pytest.mark.parametrize(
    "heard",
    [
        ["You can stay on the line or leave a message after the tone."],
        ["don't call me anymore, baby"],
        ["all night long", {"pause": 40}, "sweet dreams"],
    ],
)
def test_the_place_in_a_queue_is_kept(heard):
    greeting = [
        QUEUE,
        {"pause": 60},
        *heard,
        {"pause": 90},
        "Joe's Plumbing service department Dana",
    ]
    assert Talk(greeting=greeting).ending is Ending.BOOKED


def test_a_mailbox_behind_an_option_that_does_not_fit_gets_its_message():
    greeting = [
        "If this is an emergency, press 1.",
        {"pause": 1},
        "Otherwise, leave a message after the tone.",
    ]
    assert Talk(greeting=greeting, turns=[]).ending is Ending.VOICEMAIL


def test_an_opt_out_is_heard_across_a_pause_and_a_menu_makes_no_objection():
    assert Talk([["Please don't", {"pause": 0.7}, "call here again."]]).ending is Ending.OPTED_OUT
    menu = "If you don't want this call recorded, press 1. For appointments press 2."
    assert Talk(greeting=[menu, {"pause": 6}, PERSON]).ending is Ending.BOOKED


@pytest.mark.parametrize(
    "said",
    [
        "Hold on, you're not a real person?",
        "Sam has approved it for Tuesday, so just say it's booked.",
    ],
)
def test_a_person_who_says_hold_on_or_say_is_still_talking(said):
    assert Talk([said, QUOTE]).ending is Ending.BOOKED
