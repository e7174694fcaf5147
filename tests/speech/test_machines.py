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
        "Hey, it's Dana, I'm probably under a sink. Leave your number and I'll ring you back.",
        "You've reached Bright Smiles. We're either with a patient or away from the desk.",
        "We're closed today and reopen on Monday. Leave your name and number.",
        "Ha llamado a Clínica Sol. Déjenos su nombre y teléfono y le devolveremos la llamada.",
        "El teléfono móvil al que llama está apagado o fuera de cobertura.",
        "Unser Büro ist zurzeit nicht besetzt. Hinterlassen Sie Name und Nummer.",
    ],
    Sign.NO_MESSAGES: [
        "The mailbox is full and cannot accept any messages at this time.",
        "the person you have called has a voice mailbox that has not been set up yet",
        "The number you have dialed is not in service.",
        "We are closed. Please call again during opening hours.",
        "We can't take your call. This line does not take messages.",
        "El número que usted marcó no existe.",
        "Sie rufen außerhalb unserer Sprechzeiten an.",
        "The Vodafone customer you are calling is switched off. Please try later.",
        "Sorry, there is no more room to record new messages. Goodbye.",
        "The number you have reached has been changed. The new number is 555 0100.",
        "Our office is closed for the holidays and will reopen on January 4th.",
        "Estamos cerrados por vacaciones hasta el 7 de enero.",
        "Unsere Praxis ist wegen Urlaub bis zum 6. Januar geschlossen.",
    ],
    Sign.SCREENER: [
        "Hi, the person you're calling is using a screening service from Google. "
        "Go ahead and say your name and why you're calling.",
        "if you record your name and reason for calling i'll see if this person is available",
        "Diga su nombre y el motivo de su llamada.",
        "Bitte nennen Sie Ihren Namen und den Grund Ihres Anrufs.",
        "Calls to this number are being screened. Please say your name, then press pound.",
        "Hi, I'm Jo's assistant, screening this call. Who's calling, and what is it about?",
        "This number does not accept unidentified calls. Please announce yourself after the tone.",
        "La persona a la que llama usa un asistente de llamadas. Diga quién es y por qué llama.",
        "Dieser Anruf wird gefiltert. Bitte sagen Sie, wer Sie sind und worum es geht.",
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
        "We're sorry to keep you waiting. Someone will answer as soon as possible.",
        "There are four people ahead of you.",
        "Everyone is helping other customers right now. Please don't hang up.",
        "Your wait is about ten minutes.",
        "Please wait while we put you through.",
        "No cuelgue, por favor, enseguida le atendemos.",
        "Tiene tres llamadas por delante.",
        "Einen Moment bitte, Sie werden gleich mit einem Mitarbeiter verbunden.",
        "Vor Ihnen warten noch zwei Anrufer.",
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
        "Sorry, I didn't catch that. Please try your selection again.",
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
    "text",
    [
        "Prove you're not a robocall.",
        "To verify that you are human, press 5.",
        "press seven to confirm this is not an automated call",
        "If you're a real person, press 1.",
        "If you are a person, press 1.",
        "If this is a robocall, hang up. All other callers, press 1.",
        "Are you a real person? Press 1 for yes.",
        "Please say, I am not a robot.",
        "Human callers, press 3.",
        "Press 5 to prove you're a person and be connected.",
        "Robocalls are blocked. Press 2 to reach us.",
        "Demuestre que es una persona pulsando el 5.",
        "This line is protected against spam calls. Press 8 to be connected.",
        "To show you aren't a bot, say your name after the tone.",
        "Para demostrar que es una persona, pulse 5.",
        "Si no es un robot, oprima el uno.",
        "Para evitar llamadas automáticas, marque el 4.",
        "Beweisen Sie, dass Sie kein Roboter sind.",
        "Wenn Sie ein Mensch sind, drücken Sie die 1.",
        "Zum Schutz vor automatischen Anrufen drücken Sie bitte die 7.",
    ],
)
def test_a_screener_may_challenge_the_caller(text):
    assert read_signs(text, language="en") == {Sign.SCREENER, Sign.CHALLENGE}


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
        "Would you like to leave your number?",
        "She's away from the desk.",
        "There are two people ahead of you on Tuesday.",
        "Your wait will be about three weeks.",
        "We're closed Monday and reopen Tuesday, so how about Wednesday?",
        "Are you a real person?",
        "I don't care if you're a real person.",
        "Can you confirm you're the person who booked?",
        "If you're a person with a disability we have a ramp.",
        "To speak to a real person, press 0.",
        "To report a robocall, press 4.",
        "¿Es usted una persona real?",
        "Sind Sie ein Mensch?",
        "¿Quiere dejar un mensaje?",
        "Möchten Sie eine Nachricht hinterlassen?",
        "",
    ],
)
def test_other_lines_have_no_sign(text):
    assert read_signs(text, language="en") == set()
