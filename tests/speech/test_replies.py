import pytest
from hypothesis import given
from hypothesis import strategies as st

from ambient.speech.findings import Objection
from ambient.speech.languages import languages
from ambient.speech.overlap import letters
from ambient.speech.phrasebook import phrasebook
from ambient.speech.replies import judge
from tests.support import NOW, TUESDAY_AT_TEN, usd


def verdict(text, language="en", service="a booking to fix the kitchen sink, Sam"):
    terms = {"total": usd(160), "when": TUESDAY_AT_TEN, "service": service}
    return judge(text, language=language, now=NOW, business="Joe's Plumbing", **terms)


YESES = {
    "en": [
        "Yes.",
        "yep all good thanks for calling",
        "That is absolutely correct, no problem.",
        "uh yeah one sixty it is",
        "$160, Tuesday the 19th at 10 a.m.",
        "See you next Tuesday.",
        "ten o'clock works",
        "Yes, it does.",
        "Yes, thanks a million.",
        "Yes, we'll text you a reminder. Thanks for choosing Joe's Plumbing.",
        "Yep, your confirmation number is 4471.",
        "Yes, the kitchen sink, for Sam.",
    ],
    "es": [
        "Sí.",
        "si claro que si gracias",
        "Correcto, ciento sesenta dólares.",
        "El martes 19.",
        "Sí, mil gracias.",
        "Sí, ni un dólar más.",
    ],
    "de": [
        "Ja.",
        "ja das passt so danke",
        "Genau, hundertsechzig Dollar.",
        "Dienstagmorgen um zehn.",
    ],
}
NOT_YESES = [
    ("en", "Yes, plus parts.", Objection.CHARGE),
    ("en", "yes and a deposit", Objection.CHARGE),
    ("en", "Yes, 160 an hour.", Objection.RATE),
    ("en", "Yes, provided the van is free.", Objection.CONDITION),
    ("en", "yeah probably", Objection.HEDGE),
    ("en", "Yes, and", Objection.HEDGE),
    ("en", "Yes?", Objection.QUESTION),
    ("en", "tuesday at ten right", Objection.QUESTION),
    ("en", "yeah no", Objection.NEGATION),
    ("en", "Yes, hang on.", Objection.HOLD),
    ("en", "Yes, one seventy.", Objection.OTHER_FIGURE),
    ("en", "Yes, at ten thirty.", Objection.OTHER_FIGURE),
    ("en", "Yes, 10 pm.", Objection.UNKNOWN_WORDS),
    ("en", "Yes, Wednesday.", Objection.UNKNOWN_WORDS),
    ("en", "Yes, 160 euros.", Objection.UNKNOWN_WORDS),
    ("en", "Yes, the bathroom sink.", Objection.UNKNOWN_WORDS),
    ("en", "Thank you, goodbye.", Objection.COURTESY_ONLY),
    ("en", "Okay, bye.", Objection.COURTESY_ONLY),
    ("en", "Sorry, we're booked.", Objection.UNKNOWN_WORDS),
    ("en", "We're all booked Tuesday.", Objection.UNKNOWN_WORDS),
    ("en", "Okay, I'll confirm.", Objection.UNKNOWN_WORDS),
    ("en", "I'm all set, thanks.", Objection.COURTESY_ONLY),
    ("en", "Yes, 160 and ten.", Objection.OTHER_FIGURE),
    ("en", "Joe's Plumbing.", Objection.UNKNOWN_WORDS),
    ("es", "Sí, ya le confirmo.", Objection.HEDGE),
    ("es", "sí dos mil gracias", Objection.OTHER_FIGURE),
    ("es", "Sí, 1000 gracias.", Objection.OTHER_FIGURE),
    ("de", "Ja, gut 160.", Objection.OTHER_FIGURE),
    ("en", " ... ", Objection.EMPTY),
    ("es", "Sí, más el IVA.", Objection.CHARGE),
    ("es", "si puedo el martes", Objection.CONDITION),
    ("es", "Creo que sí.", Objection.HEDGE),
    ("de", "Ja, zuzüglich Material.", Objection.CHARGE),
    ("de", "ja wenn das Teil da ist", Objection.CONDITION),
    ("de", "Ja, um halb zehn.", Objection.UNKNOWN_WORDS),
]


@pytest.mark.parametrize(
    ("language", "text"), [(language, text) for language in YESES for text in YESES[language]]
)
def test_an_ordinary_yes_books(language, text):
    assert verdict(text, language).books


@pytest.mark.parametrize(("language", "text", "objection"), NOT_YESES)
def test_anything_else_names_its_objection(language, text, objection):
    assert verdict(text, language).objection is objection


@pytest.mark.parametrize(
    "text",
    ["", "\U0001f44d", "yes \U0001f44d", "はい", "Oui.", "Ja, genau.", "\ud800", "yes " * 2500],
)
def test_odd_input_never_books(text):
    assert not verdict(text).books


def test_a_word_of_the_job_does_not_spoil_a_yes():
    assert verdict("That's right.", service="a booking to fix the right headlight, Sam").books


def test_a_party_size_is_an_echo_only_when_it_is_the_same():
    assert verdict("Yes, party of four.", service="a table for four, Sam").books
    assert not verdict("Yes, party of five.", service="a table for four, Sam").books


@pytest.mark.parametrize("language", languages())
def test_no_read_back_ends_in_words_that_are_another_read_backs(language):
    closers = [tuple(letters(last)) for _, last in phrasebook(language).read_backs]
    assert len(set(closers)) == len(closers) == 5


@given(st.text(), st.sampled_from(languages()))
def test_no_text_crashes_it_and_a_charge_spoils_any(text, language):
    assert not verdict(f"{text} + 20", language).books
