from datetime import date, datetime

import pytest

from ambient.speech.cases import does_not_know, read_promised_day, read_ticket, without_ticket

THURSDAY = datetime(2027, 1, 14, 9)


@pytest.mark.parametrize(
    ("language", "text", "named", "expected"),
    [
        ("en", "your case number is A as in apple, B, four four seven one", "AB4471", "AB4471"),
        ("en", "ticket 48-213", "48213", "48213"),
        ("en", "the reference is kilo tango double five nine", "KT559", "KT559"),
        ("en", "Your case number is A 4471.", "A4471", "A4471"),
        ("en", "your case number is a four four seven one", "A4471", "A4471"),
        ("en", "The case number for that order is CS-20931.", "CS20931", "CS20931"),
        ("en", "Case 4471, sorry, 4472.", "4472", "4472"),
        ("en", "Ticket 4471, five business days.", "4471", "4471"),
        ("en", "Ticket 4471, and the refund is 120.", "4471", "4471"),
        ("en", "no, it's 4472", None, "4472"),
        ("en", "Not 4471, it's 4472.", None, "4472"),
        ("en", "forty-eight two thirteen", None, "48213"),
        ("en", "It's $150.", None, None),
        ("en", "In that case it's 150 dollars.", None, None),
        ("en", "In that case it's 150.", None, "150"),
        ("en", "by 1/22/2027 at 10:30", None, None),
        ("en", "on January 22, 2027", None, None),
        ("en", "It's 415-555-0100.", None, None),
        ("en", "There is no ticket number.", None, None),
        ("es", "su número de caso es be de Barcelona, cuarenta y ocho, doce", "B4812", "B4812"),
        ("de", "Die Vorgangsnummer lautet A wie Anton vier acht zwo.", "A482", "A482"),
    ],
)
def test_tickets(language, text, named, expected):
    assert read_ticket(text, language=language) == named
    assert read_ticket(text, language=language, is_expected=True) == expected


def test_a_ticket_is_taken_out_of_its_line():
    line = "It's case four four seven one, due by Friday."
    assert without_ticket(line, language="en") == "It's case, due by Friday."


@pytest.mark.parametrize(
    ("language", "text", "day"),
    [
        ("en", "by Friday", "01-15"),
        ("en", "on January 22nd", "01-22"),
        ("en", "within five business days", "01-21"),
        ("en", "in 7 to 10 days", "01-24"),
        ("en", "3-5 business days", "01-21"),
        ("en", "in two weeks", "01-28"),
        ("en", "in a couple of days", "01-16"),
        ("en", "the next business day", "01-15"),
        ("en", "by the end of the week", "01-15"),
        ("en", "by the end of next week", "01-22"),
        ("en", "Tuesday next week", "01-19"),
        ("en", "by the end of the month", "01-31"),
        ("en", "within 48 hours", "01-16"),
        ("en", "It won't ship until Monday.", "01-18"),
        ("en", "I'll send it today, and you'll see it in 3 days.", "01-17"),
        ("en", "ticket 1 2 2 0, by Monday", "01-18"),
        ("en", "I can't promise Friday, but by Monday.", "01-18"),
        ("en", "I can't promise Friday.", None),
        ("en", "It was sent on Monday.", None),
        ("en", "We sent it two weeks ago.", None),
        ("en", "Have a nice day.", None),
        ("en", "Soon.", None),
        ("es", "en cinco días hábiles", "01-21"),
        ("es", "antes del viernes", "01-15"),
        ("es", "a finales de mes", "01-31"),
        ("de", "innerhalb von sieben bis zehn Tagen", "01-24"),
        ("de", "bis Freitag", "01-15"),
        ("de", "bis zum 22. Januar", "01-22"),
        ("de", "Das war vor zwei Wochen.", None),
    ],
)
def test_promised_days(language, text, day):
    promised = read_promised_day(text, language=language, now=THURSDAY)
    assert promised == (day and date.fromisoformat(f"2027-{day}"))


@pytest.mark.parametrize(
    ("language", "text", "is_unknown"),
    [
        ("en", "I don't know.", True),
        ("en", "not sure", True),
        ("en", "I can't say.", True),
        ("en", "You'd have to ask the manager.", True),
        ("en", "Sure, we close at six.", False),
        ("en", "I don't know if you heard, we close at six.", False),
        ("es", "No lo sé.", True),
        ("es", "No se puede.", False),
        ("de", "Das weiß ich leider nicht.", True),
    ],
)
def test_non_answers(language, text, is_unknown):
    assert does_not_know(text, language=language) is is_unknown
