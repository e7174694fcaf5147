"""Promise 1, and the manners owed to someone busy."""

import pytest

from ambient.call.effects import SwitchLanguage
from ambient.call.events import Played
from ambient.call.result import Ending
from tests.support import DISCLOSURE, QUOTE, Talk, brief, usd


def disclosures(talk):
    return sum(DISCLOSURE in line for line in talk.heard)


def test_the_first_line_discloses_and_takes_about_ten_seconds():
    first = Talk().heard[0]
    assert first.startswith(DISCLOSURE)
    assert len(first.split()) * 0.4 <= 10


def test_it_speaks_first_when_nobody_does():
    assert Talk(greeting=[]).ending is Ending.BOOKED


def test_a_disclosure_that_was_talked_over_is_said_again():
    talk = Talk(greeting=["Joe's.", {"pause": 2.6}, "We open at nine."])
    assert DISCLOSURE not in talk.heard[0]
    assert talk.heard[1].startswith(DISCLOSURE)
    assert talk.ending is Ending.BOOKED


def test_a_disclosure_that_is_never_reported_as_played_ends_the_call():
    talk = Talk(delays=lambda event: () if isinstance(event, Played) else (0,))
    assert (talk.ending, talk.business.read_backs) == (Ending.LINE_FAILED, 0)


@pytest.mark.parametrize(
    ("asks", "pause", "count"),
    [("Let me put you through.", 20, 2), ("One moment.", 20, 2), ("I'll put you through.", 135, 2)],
)
def test_a_new_person_hears_it_again(asks, pause, count):
    talk = Talk(turns=[[asks, {"pause": pause}, "Service, Maria."], QUOTE])
    assert (disclosures(talk), talk.ending) == (count, Ending.BOOKED)


def test_a_greeting_that_asks_to_hold_is_waited_out_in_silence():
    talk = Talk(greeting=["Joe's, please hold.", {"pause": 40}, "Thanks for waiting."])
    assert talk.heard[0].startswith(DISCLOSURE)
    assert talk.ending is Ending.BOOKED


@pytest.mark.parametrize(
    ("question", "answer"),
    [("Is this a robot?", "Yes. I'm an AI, not"), ("Are you a real person?", "I'm an AI, not")],
)
def test_it_says_what_it_is(question, answer):
    assert Talk(turns=[question, QUOTE]).heard[1].startswith(answer)


def test_it_repeats_on_request():
    talk = Talk(turns=["Tuesday at ten.", "Sorry, say that again?", "$140."])
    assert talk.heard[1] == talk.heard[2] == "What would the total price be?"
    assert talk.terms.total == usd(140)


def test_it_waits_on_hang_on():
    talk = Talk(turns=[["Hang on.", {"pause": 60}, QUOTE]])
    assert talk.heard[1] == "Of course, I'll wait."
    assert talk.heard[2].startswith("So that's")


def test_it_stops_when_interrupted():
    talk = Talk(turns=[{"over": QUOTE}])
    assert "how much" not in talk.heard[0]
    assert talk.ending is Ending.BOOKED


def test_it_follows_the_business_into_another_language_with_a_new_disclosure():
    spanish = "Son ciento cuarenta dólares, el martes a las diez."
    talk = Talk(turns=["No hablo inglés, ¿habla español?", spanish], read_backs=["Sí, así es."])
    assert talk.heard[1].startswith("Hola, soy una IA")
    assert SwitchLanguage(connection="c", language="es") in talk.memory.effects
    assert (talk.terms.total, talk.result.booking.proof.language) == (usd(140), "es")


def test_the_owner_can_read_a_german_call_in_english():
    quote = "Hundertvierzig Dollar, Dienstag um halb zehn."
    talk = Talk([quote], ["Ja, genau."], greeting="Weber, guten Tag.", wants=brief("de"))
    english = [turn.english for turn in talk.call.transcript]
    assert english[1].startswith(DISCLOSURE)
    assert english[2] == "Understood: $140; Tuesday the 19th at 9:30 am."
    assert english[4].startswith("Understood: this reply is a clean yes")
