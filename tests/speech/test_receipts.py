import pytest

from ambient.speech.receipts import read_mobile, wants_text


@pytest.mark.parametrize(
    ("language", "text", "wants"),
    [
        ("en", "text me", True),
        ("en", "Yes please, send me a text, thanks.", True),
        ("en", "Could you text me the details?", True),
        ("en", "text me and I'll check", False),
        ("en", "don't text me", False),
        ("en", "text me, plus parts", False),
        ("en", "Text me at 415 555 0100.", False),
        ("en", "Yes, thanks.", False),
        ("en", "", False),
        ("es", "Sí, mándeme un mensaje, por favor.", True),
        ("es", "No me mande un mensaje.", False),
        ("de", "Ja, schicken Sie mir bitte eine SMS.", True),
        ("de", "Bitte keine SMS.", False),
    ],
)
def test_asking_for_a_text(language, text, wants):
    assert wants_text(text, language=language) is wants


@pytest.mark.parametrize(
    ("language", "text", "number"),
    [
        ("en", "Sure, it's (415) 555-0100.", "4155550100"),
        ("en", "415.555.0100", "4155550100"),
        ("en", "415. 555. 0100.", "4155550100"),
        ("en", "text me at four one five triple five oh one hundred thanks", "4155550100"),
        ("en", "oh seven seven double oh nine double oh one two three", "07700900123"),
        ("en", "My cell is +44 7700 900123.", "+447700900123"),
        ("en", "plus one four one five five five five zero one zero zero", "+14155550100"),
        ("en", "415 555 0100, plus parts", None),
        ("en", "415 555 0100 plus 20", None),
        ("en", "415 555 0100, 20", None),
        ("en", "Don't use 415 555 0100.", None),
        ("en", "It's 555 010.", None),
        ("en", "4111 1111 1111 1111", None),
        ("es", "es el seis doce treinta y cuatro cincuenta y seis setenta y ocho", "612345678"),
        ("de", "Meine Nummer ist 0151/2345678.", "01512345678"),
    ],
)
def test_a_line_that_is_only_a_number(language, text, number):
    assert read_mobile(text, language=language) == number
