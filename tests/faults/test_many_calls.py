"""Calls at once, through the same functions and the same table."""

from ambient.services.activity import Channel
from ambient.services.bookings import Bookings
from ambient.services.household import Alerts
from ambient.services.households import household_id
from ambient_simulator.alexa.device import EchoDevice
from ambient_simulator.cloud.local import local_cloud
from ambient_simulator.scenario import Scenario
from tests.support import NOW, usd

OWNERS = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus"]
SHOPS = {"Acme": "Monday", "Birch": "Tuesday", "Cedar": "Wednesday"}
CALLS = [(owner, shop) for owner in OWNERS for shop in SHOPS][:20]


def price(call):
    return 101 + CALLS.index(call)


def phone(call):
    return f"+14155550{price(call)}"


def quote(call):
    return f"${price(call)}, {SHOPS[call[1]]} at 10 am."


def owners_phone(owner):
    return f"+1415555018{OWNERS.index(owner)}"


def move_in(cloud, owner):
    shops = [
        {
            "name": call[1],
            "phone": phone(call),
            "greeting": "Hello.",
            "turns": [quote(call)],
            "read_backs": ["Yes."],
        }
        for call in CALLS
        if call[0] == owner
    ]
    script = Scenario(owner={"name": owner, "asks": "nothing"}, business=shops)
    settings = script.household().but(alerts=Alerts(text=owners_phone(owner)))
    cloud.households.put(household_id(owner), settings)
    cloud.households.note(household_id(owner), lambda old: old.but(working={Channel.TEXT: True}))
    cloud.carrier.businesses += script.business


def test_twenty_calls_at_once_lose_nothing_and_never_mix():
    with local_cloud(NOW) as cloud:
        for owner in OWNERS:
            move_in(cloud, owner)
        for owner, shop in CALLS:
            EchoDevice(cloud, owner).say(f"ask Ambient to call {shop} to fix it, under 150")
        cloud.engine.settle()
        assert [call.is_over for call in cloud.carrier.calls] == [False] * 20
        while cloud.engine.is_running:
            cloud.engine.settle()
            assert cloud.timeline.run_next()
            # All that is due at one instant is run without a pause, so the executions overlap.
            while cloud.timeline.run_next(cloud.timeline.now()):
                pass
        cloud.engine.settle()

        dials = {dial.form["To"][0]: dial for dial in cloud.carrier.calls}
        assert (len(cloud.carrier.calls), len(cloud.carrier.texts)) == (20, 20)
        for call in CALLS:
            check(cloud, call, dials[phone(call)])


def check(cloud, call, dial):
    owner, shop = call
    household = household_id(owner)
    (booking,) = [each for each in Bookings(cloud.table).of(household) if each.business == shop]
    record = cloud.calls.load(booking.call_id).record
    assert (booking.phone, booking.proof.terms.total) == (phone(call), usd(price(call)))
    assert (record.household, record.result.booking) == (household, booking)
    assert (dial.is_over, dial.business.told_booked) == (True, True)

    opening, read_back, goodbye = dial.business.heard
    assert f"calling for {owner}." in opening
    assert read_back == booking.proof.read_back
    said = ["Hello.", opening, quote(call), read_back, "Yes.", goodbye]
    assert [turn.text for turn in record.transcript] == said
    log = str(cloud.calls.read_log(record.id))
    assert [other for other in CALLS if quote(other) in log] == [call]

    ((to, text),) = [each for each in cloud.carrier.texts if f"${price(call)}," in each[1]]
    assert to == owners_phone(owner)
    assert f"Booked with {shop}" in text
