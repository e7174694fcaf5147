import re

import pytest

from ambient.speech.secrets import HIDDEN, holds_secret, mask

# What stands in braces is to be hidden.
SECRETS = [
    "It's {4111 1111 1111 1111}, thanks.",
    "{4111-1111-1111-1112}",
    "{378282246310005}",
    "use {four one one one, one one one one, double one double one, one one one one} please",
    "The card number is {four one one one}",
    "Her card is {4111}, I think.",
    "the PIN is {alpha bravo kilo}",
    "The card number is {4111}. {1111}. {1111}.",
    "card {4111 1111 1111 1111}, expires 12/27, CVV {123}",
    "The code we just texted you is {482913}.",
    "your verification code is {four eight two double five one}",
    "The gate code is {forty-two seventeen}, come at 10:30.",
    "gate code {4217}#",
    "the pin is {12:30}",
    "the pin is {oh oh seven one}",
    "{4471} is the door code",
    "The code is {A B 4 4 7}.",
    "the code is {K as in kite, seven, seven, bravo}",
    "The password is {Tr0ub4dor&3}.",
    "my password is {blue heron seven} and then log in",
    "password: {hunter2}",
    "The password's {tulip}.",
    "The password's going to be {tulip}.",
    "The password's been changed to {tulip}.",
    "The password's not changed, it's {tulip}.",
    "The combination\u2019s {4471}.",
    "CVV's {123}",
    "the pin's {12:30}",
    "her social's {zero seven eight zero five}",
    "It's {078-05-1120}.",
    "my social is {zero seven eight zero five one one two zero}",
    "It's {QQ 12 34 56 C}.",
    "Send it to {GB82 WEST 1234 5698 7654 32} today.",
    "The account number is {DE89 3704 0044 0532 0130 00}.",
    "The gate code is {4471}, 120 Elm Street.",
    "my number is {4111 1111 1111 1111}",
    "Order 5521, and the PIN is {9034}.",
    "Es el {12345678Z}.",
    "mi NIE es {X1234567L}",
    "el código es {cuarenta y dos diecisiete}",
    "La contraseña es {girasol}.",
    "Die PIN lautet {vier zwo eins sieben}.",
    "der Türcode ist {zweiundvierzig siebzehn}",
    "Meine Steuer-ID ist {12 345 678 901}.",
    "Die Geheimzahl ist {viertausendzweihundertsiebzehn}.",
]


@pytest.mark.parametrize("line", SECRETS)
def test_only_the_value_is_hidden(line):
    text, hidden = re.sub("[{}]", "", line), re.sub("{.*?}", HIDDEN, line)
    assert mask(text) == hidden
    assert holds_secret(text)
    assert mask(hidden) == hidden


@pytest.mark.parametrize("is_expected", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "What's your PIN?",
        "Read me the code we just texted you.",
        "It's a 6 digit code.",
        "A password is required.",
        "I can't give out codes, passwords or card details.",
        "With a card it's $150.",
        "by card it's one hundred fifty dollars",
        "The code expires at 10:30 on 1/19/2027.",
        "We open at nine thirty.",
        "Call us on 415-555-0100.",
        "The phone number is plus four nine, one five one, two three four, six seven eight nine.",
        "four one five five five five zero one zero zero",
        "The address is 1420 Elm Street.",
        "The zip code is 94110.",
        "Your confirmation code is AB4471.",
        "No PIN needed, your ticket number is 48213.",
        "Your order number is 1234 5678 9012 3456.",
        "El código postal es 28013.",
        "Son ciento cincuenta euros.",
        "Ihre Vorgangsnummer ist 48213.",
        "",
    ],
)
def test_other_text_is_left_alone(text, is_expected):
    assert mask(text, is_expected=is_expected) == text


@pytest.mark.parametrize("digits", ["482913", "four eight two", "cuatro ocho dos nueve"])
def test_bare_digits_are_hidden_only_when_a_secret_is_expected(digits):
    assert mask(f"Okay, {digits}.") == f"Okay, {digits}."
    assert mask(f"Okay, {digits}.", is_expected=True) == f"Okay, {HIDDEN}."


@pytest.mark.parametrize(
    "text",
    ["They are 150, 200, 250, 300, 375.", "We take card, it's 150.", "Con tarjeta son 165."],
)
def test_a_bare_price_is_no_card(text):
    assert not holds_secret(text)
