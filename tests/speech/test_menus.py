import pytest

from ambient.speech.choices import Aim, Option, choose, is_barred
from ambient.speech.cues import read_cues
from ambient.speech.findings import Cue
from ambient.speech.menus import read_options


def heard(text, so_far=None):
    options = read_options(text, language="en", so_far=so_far)
    return "; ".join(f"{o.label}={'/'.join(filter(None, (o.key, o.word)))}" for o in options)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("For billing, press 1.", "billing=1"),
        ("For billing. Press 1. For repairs. Press 2.", "billing=1; repairs=2"),
        ("press two for appointments", "appointments=2"),
        ("For parts, press or say 3.", "parts=3"),
        ("Say 'appointments'.", "appointments=appointments"),
        ("To book a visit, say book.", "book a visit=book"),
        ("For billing, say billing or press 1.", "billing=1/billing"),
        ("For billing, press 1 or say billing.", "billing=1/billing"),
        ("you can say billing, repairs or agent", "billing=billing; repairs=repairs; agent=agent"),
        (
            "you can say billing new service or agent",
            "billing=billing; new service=new service; agent=agent",
        ),
        (
            "thank you for calling acme for sales press one to speak to an agent press zero",
            "sales=1; speak to an agent=0",
        ),
        ("press 1 for sales press 2 to speak to an agent", "sales=1; speak to an agent=2"),
        ("press 1 for sales for all other calls press 0", "sales=1; all other calls=0"),
        ("Press 1 for sales, 2 for service, or 3 for parts.", "sales=1; service=2; parts=3"),
        ("if this is an emergency hang up and dial 911 for refills press 2", "refills=2"),
        ("Sales, press 1. Service, press 2.", "Sales=1; Service=2"),
        ("To repeat, press the pound key. To go back, press *.", "repeat=#; go back=*"),
        ("For Dr Lee, dial extension 204.", "Dr Lee=204"),
        ("para español oprima dos", "español=2"),
        ("Pulse 1 para citas, pulse almohadilla para repetir.", "citas=1; repetir=#"),
        ("Für Termine drücken Sie die Eins, für Rezepte die Zwei.", "Termine=1; Rezepte=2"),
        ("Drücken Sie die 3, um einen Termin abzusagen.", "einen Termin abzusagen=3"),
        ("Need a refill? Press 1. Want to book a visit? Press 2.", "a refill=1; book a visit=2"),
        ("If you'd like to schedule service, hit 2.", "schedule service=2"),
        ("Choose option 3 for reservations.", "reservations=3"),
        ("Please touch 4 for the pharmacy.", "the pharmacy=4"),
        (
            "Existing patients should press 2, and new patients should press 3.",
            "Existing patients=2; new patients=3",
        ),
        ("Press 1, sales. Press 2, service.", "sales=1; service=2"),
        ("Si llama para pedir una cita, por favor marque la opción dos.", "pedir una cita=2"),
        ("Para hablar con recepción, elija la opción 0.", "hablar con recepción=0"),
        ("Für Rezepte drücke die 2.", "Rezepte=2"),
        ("Billing, 1. Appointments, 2.", "Billing=1; Appointments=2"),
        ("Billing. One. Appointments. Two. Goodbye.", "Billing=1; Appointments=2"),
        ("billing one appointments two operator zero", "billing=1; appointments=2; operator=0"),
        ("For sales, 1, for service, 2, or for Dr Lee, 3.", "sales=1; service=2; Dr Lee=3"),
        ("Acme. 1. Billing. 2. Sales.", "Billing=1; Sales=2"),
        ("1 for billing, 2 for appointments.", "billing=1; appointments=2"),
        ("one for billing two for appointments", "billing=1; appointments=2"),
        ("Sales, option 1. Support, option 3. To repeat, star.", "Sales=1; Support=3; repeat=*"),
        ("For billing, press 1. Grooming, 2. We're open until 3.", "billing=1; Grooming=2"),
        ("Sales, 1. Parts, 2. For anything else, press 0.", "Sales=1; Parts=2; anything else=0"),
        ("New patients, 1. Returning patients, 2.", "New patients=1; Returning patients=2"),
        ("Facturación, uno. Citas, dos.", "Facturación=1; Citas=2"),
        ("Para ventas, el 1. Para averías, el 2.", "ventas=1; averías=2"),
        ("Rezepte, die Eins. Termine, die Zwei.", "Rezepte=1; Termine=2"),
        ("Buchhaltung: 1. Werkstatt: Taste 2.", "Buchhaltung=1; Werkstatt=2"),
    ],
)
def test_options_are_read(text, options):
    assert heard(text) == options


@pytest.mark.parametrize(
    "text",
    [
        "Press 5 at the gate.",
        "To get in, press 5 at the gate.",
        "I'd say 150.",
        "For a sink I'd say two hours.",
        "You can say that again.",
        "Say your name and why you're calling.",
        "If it leaks, dial 911.",
        "Para mañana, diga usted la hora.",
        "Für Sie hätte ich noch die 3 frei.",
        "Für Dienstag ist die 2 frei.",
        "Tuesday, 2.",
        "Monday, 1. Tuesday, 2.",
        "Labour, 80. Parts, 40.",
        "Parts, 1. Labour, 2.",
        "Service, 4. Parts, 6.",
        "Service, one twenty. Parts, two fifty.",
        "service one twenty parts two fifty",
        "Bathrooms, 1. Bedrooms, 2.",
        "Haircut, 1. Colour, 2.",
        "New tap, 1. New valve, 2.",
        "One, shut off the water. Two, call dispatch.",
        "Billing, 1? Sales, 2?",
        "We have appointments at 1, and reservations at 2.",
        "For the tile you can choose one of three colours.",
        "For Tuesday choose 2 or 3.",
        "If the parts hit 150, I'll call you.",
        "If we hit 3 hours it's extra.",
        "Lunes, 1. Martes, 2.",
        "Mano de obra, 80. Repuestos, 40.",
        "Para el color, elija uno de estos.",
        "Montag, eins. Dienstag, zwei.",
        "Arbeit, 80. Ersatzteile, 40.",
    ],
)
def test_a_person_gives_no_options(text):
    assert heard(text) == ""


@pytest.mark.parametrize(
    ("text", "keys", "options"),
    [
        ("Thanks for calling Acme. Billing, 1.", "", "Billing=1"),
        ("Oakland, 1. Berkeley, 2.", "", "Oakland=1; Berkeley=2"),
        ("Grooming, 2.", "1", "Grooming=2"),
        ("Grooming, 5.", "1", ""),
        ("Tuesday, 2.", "1", ""),
        ("Pharmacy, two.", "", ""),
        ("Service, one moment.", "", ""),
        ("Pharmacy, line one.", "", ""),
        ("Pier One.", "", ""),
        ("Service One, this is Dana.", "", ""),
    ],
)
def test_less_will_do_where_a_menu_is_expected(text, keys, options):
    assert heard(text) == ""
    assert heard(text, [Option(label="billing", key=key) for key in keys]) == options


SHOP = (
    "To make a payment, press 1. For billing questions, press 2. To schedule an appointment, "
    "press 3. To change or cancel an appointment, press 4. For our hours and location, press 5. "
    "For all other calls, press 0."
)


@pytest.mark.parametrize(
    ("menu", "aim", "job", "key"),
    [
        (SHOP, Aim.BOOK, "fix the kitchen sink", "3"),
        (SHOP, Aim.CHANGE, "the haircut", "4"),
        (SHOP, Aim.COMPLAIN, "the refund", "2"),
        (SHOP, Aim.ASK, "what time they close", "5"),
        (SHOP, Aim.ASK, "whether dogs are allowed", "0"),
        ("For heating press 1, for plumbing press 2", Aim.BOOK, "fix the kitchen sink", "2"),
        ("For sales press 1, for service press 2", Aim.BOOK, "an oil change", "2"),
        ("For commercial service press 1, for residential press 2", Aim.BOOK, "a tune-up", "2"),
        ("New customers, press 1. Existing customers, press 2.", Aim.COMPLAIN, "the bill", "2"),
        ("Para español oprima 2. For English press 1.", Aim.BOOK, "a table", "1"),
        ("Para español oprima 2.", Aim.BOOK, "a table", None),
        (
            "To agree to be recorded press 1. To continue without recording press 2.",
            Aim.ASK,
            "",
            "2",
        ),
        ("For plumbing emergencies press 1, for the operator press 0", Aim.BOOK, "a leak", "0"),
        ("To get a call back from an agent, press 1.", Aim.BOOK, "a table", None),
        ("To leave a message for scheduling, press 1.", Aim.BOOK, "a table", None),
        ("For sales press 1, for parts press 2", Aim.BOOK, "a haircut", None),
        ("Para facturas pulse 1, para pedir cita pulse 2", Aim.BOOK, "a check-up", "2"),
        ("Für Termine drücken Sie die 1, für Rechnungen die 2", Aim.COMPLAIN, "the bill", "2"),
    ],
)
def test_the_option_that_fits_is_chosen(menu, aim, job, key):
    chosen = choose(read_options(menu, language="en"), aim=aim, job=job, language="en")
    assert (chosen and chosen.key) == key


def test_a_language_menu_follows_the_calls_language():
    options = read_options("for english press 1 para español oprima 2", language="es")
    assert choose(options, aim=Aim.BOOK, job="a table", language="es") == options[1]


@pytest.mark.parametrize(
    ("label", "barred"),
    [
        ("consent to this call being recorded", True),
        ("emergency service", True),
        ("pay your bill", True),
        ("place an order", True),
        ("be added to our do not call list", True),
        ("cancel your service", True),
        ("confirm your appointment", True),
        ("darse de baja", True),
        ("Ihren Vertrag kündigen", True),
        ("cancel an appointment", False),
        ("cancel a service appointment", False),
        ("non-emergency repairs", False),
        ("you do not wish to be recorded", False),
        ("billing", False),
    ],
)
def test_what_is_barred(label, barred):
    assert is_barred(Option(label=label, key="1", word=None), language="en") is barred


def test_a_long_label_keeps_what_bars_it():
    text = f"For appointments {'of any kind at all ' * 5}that are an emergency, press 1."
    (option,) = read_options(text, language="en")
    assert is_barred(option, language="en")


@pytest.mark.parametrize(
    ("text", "alarms"),
    [
        ("To be added to our do not call list, press 9.", set()),
        ("press nine to be removed from our calling list", set()),
        ("To unsubscribe, press 9.", set()),
        ("To reset your password, press 4.", set()),
        ("press 4 if you forgot your pin", set()),
        ("Para cambiar su contraseña, pulse 4.", set()),
        ("Para darse de baja de nuestra lista, oprima el nueve.", set()),
        ("Wenn Sie Ihr Passwort vergessen haben, drücken Sie die 4.", set()),
        ("Wenn Sie keine weiteren Anrufe wünschen, drücken Sie die 9.", set()),
        ("Put us on your do not call list.", {Cue.OPT_OUT}),
        ("Stop calling us. For sales, press 1.", {Cue.OPT_OUT}),
        ("To continue, enter your PIN and press pound.", {Cue.SECRET_REQUEST}),
    ],
)
def test_a_menus_option_is_no_alarm(text, alarms):
    assert read_cues(text, language="en") & {Cue.OPT_OUT, Cue.SECRET_REQUEST} == alarms
