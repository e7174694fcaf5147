import pytest

from ambient.speech.claims import find_claim
from ambient.speech.cues import read_cues
from ambient.speech.detect import detect_language
from ambient.speech.findings import Claim, Cue
from ambient.speech.grammar import Grammar, GrammarError
from ambient.speech.utterance import words_of


@pytest.mark.parametrize(
    ("cue", "text"),
    [
        (Cue.OPT_OUT, "Please never phone this shop again."),
        (Cue.OPT_OUT, "remove our number from your database"),
        (Cue.OPT_OUT, "You can't call here anymore."),
        (Cue.OPT_OUT, "Don't bother calling again."),
        (Cue.OPT_OUT, "Dejen de marcarnos."),
        (Cue.OPT_OUT, "No queremos sus llamadas."),
        (Cue.OPT_OUT, "No queremos este tipo de llamadas."),
        (Cue.OPT_OUT, "Ya dejen de estar marcando a este número."),
        (Cue.OPT_OUT, "Bitte rufen Sie uns nie wieder an."),
        (Cue.SECRET_REQUEST, "And the card number?"),
        (Cue.SECRET_REQUEST, "Do you have a 2FA code?"),
        (Cue.SECRET_REQUEST, "And the CVV2?"),
        (Cue.SECRET_REQUEST, "we texted her, can you read the digits"),
        (Cue.SECRET_REQUEST, "¿Cuál es su contraseña?"),
        (Cue.SECRET_REQUEST, "Ich bräuchte noch die Kreditkartennummer."),
    ],
)
def test_an_alarm_is_heard_whatever_the_calls_language(cue, text):
    assert cue in read_cues(text, language="en")


@pytest.mark.parametrize(
    "text",
    [
        "Don't call before nine, we're closed.",
        "No more calls today, the van is full.",
        "You don't have to call us again, it's all set.",
        "What's the zip code?",
        "We never ask for your password.",
        "No nos llame antes de las ocho.",
        "Wir brauchen keine PIN.",
    ],
)
def test_a_near_miss_is_no_alarm(text):
    assert not read_cues(text, language="en") & {Cue.OPT_OUT, Cue.SECRET_REQUEST}


@pytest.mark.parametrize(
    ("language", "text", "cue"),
    [
        ("en", "hang on a sec", Cue.HOLD),
        ("en", "Sorry, say that again?", Cue.REPEAT),
        ("en", "what's the address", Cue.ASKS_ADDRESS),
        ("en", "It's free.", Cue.FREE),
        ("en", "160 plus parking", Cue.EXTRA_CHARGE),
        ("en", "160 plus the call out", Cue.EXTRA_CHARGE),
        ("es", "Un momento, por favor.", Cue.HOLD),
        ("es", "¿A nombre de quién?", Cue.ASKS_NAME),
        ("de", "Sind Sie ein Roboter?", Cue.ASKS_IF_ROBOT),
        ("de", "Ich verbinde Sie.", Cue.TRANSFER),
    ],
)
def test_cues(language, text, cue):
    assert cue in read_cues(text, language=language)


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("We could go to $200.", Claim.MONEY),
        ("That sounds fine.", Claim.ACCEPTANCE),
        ("You're all booked.", Claim.BOOKING),
        ("Ya está reservado.", Claim.BOOKING),
        ("I'm not a robot.", Claim.BEING_HUMAN),
        ("I'm Sam's wife.", Claim.BEING_HUMAN),
        ("It's the sink in the kitchen.", None),
    ],
)
def test_claims(text, claim):
    assert find_claim(text, language="en") is claim


@pytest.mark.parametrize(
    ("text", "language"),
    [("Buenos días, dígame.", "es"), ("Guten Tag, wer spricht?", "de"), ("El Toro, hello.", "en")],
)
def test_the_language_switches_only_on_clear_evidence(text, language):
    assert detect_language(text, current="en") == language


def test_the_notation():
    grammar = Grammar({"x": "[very] <good> ... # cancel*"}, {"good": "good/fine | all right"})
    assert list(grammar.find(words_of("All right, then the 3 cancellations")))
    assert not list(grammar.find(words_of("Good. 3 cancellations")))
    with pytest.raises(GrammarError, match="unbalanced"):
        Grammar({"x": "(a | b"}, {})


@pytest.mark.parametrize(
    ("cue", "text", "language"),
    [
        (Cue.ASKS_IF_ROBOT, "Espérese, ¿usted es una persona de verdad?", "es"),
        (Cue.TRANSFER, "Let me get you over to the service desk.", "en"),
    ],
)
def test_another_wording_of_a_cue(cue, text, language):
    assert cue in read_cues(text, language=language)
