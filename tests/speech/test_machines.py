import pytest

from ambient.speech.machines import Sign, read_signs

LINES = {
    Sign.VOICEMAIL: [
        "Hi, this is Joe, leave a message.",
        "you've reached acme plumbing we can't come to the phone right now",
        "The person you are trying to reach is not available.",
        "Your call has been forwarded to an automatic voice message system.",
        "at the tone please record your message when you have finished recording press 1",
        "We are currently closed. Please leave a message after the beep.",
        "Your call is important to us, so please leave your name and number.",
        "Hola, soy Ana. Deje su mensaje después del tono.",
        "Hier ist die Mailbox von Jan. Bitte sprechen Sie nach dem Signalton.",
    ],
    Sign.NO_MESSAGES: [
        "The mailbox is full and cannot accept any messages at this time.",
        "the person you have called has a voice mailbox that has not been set up yet",
        "The number you have dialed is not in service.",
        "We are closed. Please call again during opening hours.",
        "We can't take your call. This line does not take messages.",
        "El número que usted marcó no existe.",
        "Sie rufen außerhalb unserer Sprechzeiten an.",
    ],
    Sign.SCREENER: [
        "Hi, the person you're calling is using a screening service from Google. "
        "Go ahead and say your name and why you're calling.",
        "if you record your name and reason for calling i'll see if this person is available",
        "Diga su nombre y el motivo de su llamada.",
        "Bitte nennen Sie Ihren Namen und den Grund Ihres Anrufs.",
    ],
    Sign.QUEUE: [
        "Thank you for holding. Your call is important to us.",
        "Your call is important to us. Thanks for waiting.",
        "you are caller number three",
        "Your estimated wait time is 5 minutes.",
        "Thanks, please stay on the line while I try to connect you.",
        "Did you know we also clean gutters?",
        "Hi, this is Bob from Acme. Ask about our $49 special.",
        "Todos nuestros agentes están ocupados.",
        "Der nächste freie Mitarbeiter ist gleich für Sie da.",
    ],
    Sign.ANNOUNCEMENT: [
        "Hello, this is Acme. This call may be recorded for quality.",
        "please listen carefully as our menu options have changed",
        "If this is a medical emergency, hang up and dial 911.",
        "Esta llamada puede ser grabada.",
        "Das Gespräch wird zu Schulungszwecken aufgezeichnet.",
    ],
    Sign.INVALID_CHOICE: [
        "Sorry, that is not a valid option.",
        "i didn't get your selection",
        "La opción marcada no es válida.",
        "Ihre Eingabe wurde nicht erkannt.",
    ],
    Sign.ASKS_REASON: [
        "In a few words, tell me why you're calling.",
        "I'm a virtual assistant. How can I help you today?",
        "En pocas palabras, dígame el motivo de su llamada.",
        "Bitte beschreiben Sie kurz Ihr Anliegen.",
    ],
    Sign.MUSIC: [
        "[Music]",
        "♪ summer rain ♪",
        "la la la",
        "oh baby don't go",
        "yeah yeah yeah",
        "shine on shine on shine on",
    ],
    Sign.PERSON: [
        "Dispatch, how can I help you?",
        "this is maria",
        "Maria speaking.",
        "Service, Maria.",
        "Hello?",
        "are you still there",
        "Sorry about that, I'm back.",
        "thanks for waiting",
        "okay so I checked and we have Tuesday",
        "Thank you for holding, this is Maria.",
        "¿Dígame?",
        "Taller Ruiz, le atiende Marta.",
        "Praxis Weber, was kann ich für Sie tun?",
    ],
}


@pytest.mark.parametrize(("sign", "text"), [(s, text) for s in LINES for text in LINES[s]])
def test_a_line_has_its_one_sign_whatever_the_calls_language(sign, text):
    assert read_signs(text, language="en") == {sign}


@pytest.mark.parametrize(
    ("recording", "text"),
    [
        (Sign.ANNOUNCEMENT, "This call is recorded, my name is Ann, how can I help?"),
        (Sign.QUEUE, "your call is important to us dispatch this is maria"),
        (Sign.MUSIC, "[music] Hello? Are you there?"),
    ],
)
def test_a_person_may_follow_a_recording(recording, text):
    assert read_signs(text, language="en") == {recording, Sign.PERSON}


@pytest.mark.parametrize(
    "text",
    [
        "Can I take a message?",
        "Would you like to leave a message?",
        "She can't come to the phone, do you want to leave a message?",
        "To leave a message, press 3.",
        "We are currently closed. For our hours, press 1.",
        "Hold on a moment.",
        "let me check",
        "Please hold.",
        "Yeah, yeah, that's right.",
        "no no no no",
        "five five five five five five",
        "We're closed on Sundays.",
        "You can visit our website for the form.",
        "This is going to cost 150.",
        "Service is extra.",
        "We're closed now, but I can book you for tomorrow.",
        "All our staff are busy on Tuesday.",
        "¿Quiere dejar un mensaje?",
        "Möchten Sie eine Nachricht hinterlassen?",
        "",
    ],
)
def test_other_lines_have_no_sign(text):
    assert read_signs(text, language="en") == set()
