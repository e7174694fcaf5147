"""A draft is one thing, whichever door it is reached by."""

import pytest

from ambient.owner.drafts import Draft
from ambient.services.tokens import Right
from ambient_cli.remote.server import Server
from tests.doors.support import SINK
from tests.support import next_question, to_the_end


@pytest.fixture
def server(main):
    return Server(main.url, main.token())


def stored(house):
    """The ids of the drafts in the table, confirmed or not."""
    drafts = house.cloud.table.each(f"HOUSEHOLD#{house.household}", "DRAFT#", Draft)
    return [each.id for each in drafts]


def test_a_no_on_the_echo_drops_a_draft(main, server):
    draft = server.call("draft_call", request=SINK)["draft_id"]
    main.device.say("ask Ambient to confirm the draft")
    assert "dropped that draft" in main.device.say("no")
    assert "no such draft" in server.attempt("confirm_call", draft_id=draft)


def test_a_no_on_the_echo_after_another_door_has_confirmed_says_that_the_call_is_on(main, server):
    draft = server.call("draft_call", request=SINK)["draft_id"]
    assert "Shall I go ahead?" in main.device.say("ask Ambient to confirm the draft")
    call_id = server.call("confirm_call", draft_id=draft)["id"]
    assert "confirmed elsewhere meanwhile. To stop it, say hang up." in main.device.say("no")
    next_question(main)
    assert server.call("confirm_call", draft_id=draft)["id"] == call_id
    main.device.say("ask Ambient to hang up")
    assert (to_the_end(main).outcome, len(main.cloud.carrier.calls)) == ("cancelled", 1)


def test_deleting_a_call_deletes_its_draft_so_that_it_cannot_dial_again(main, server):
    draft, other = (server.call("draft_call", request=SINK)["draft_id"] for _ in range(2))
    server.call("rehearse_call", draft_id=draft)
    call_id = server.call("confirm_call", draft_id=draft)["id"]
    server.call("end_call", call_id=call_id)
    to_the_end(main)
    rehearsal = (f"HOUSEHOLD#{main.household}", f"REHEARSAL#{draft}")
    assert (set(stored(main)), bool(main.cloud.table.get_item(*rehearsal))) == (
        {draft, other},
        True,
    )
    server.call("delete_call", call_id=call_id)
    assert (stored(main), main.cloud.table.get_item(*rehearsal)) == ([other], None)
    assert "no such draft" in server.attempt("confirm_call", draft_id=draft)


def test_a_waiting_draft_is_deleted_by_a_token_that_may_manage(main, server):
    draft = server.call("draft_call", request=SINK)["draft_id"]
    weak = Server(main.url, main.token(Right.CALLS))
    assert "may not change" in weak.attempt("delete_call", call_id=draft)
    server.call("delete_call", call_id=draft)
    assert (stored(main), server.call("list_calls")["drafts"]) == ([], {})
    assert server.attempt("delete_call", call_id=draft) == "Not found."


@pytest.mark.parametrize(("limit", "sign"), [("€150", "€"), ("150 £", "£"), ("$150€", "€")])
def test_a_limit_in_another_currency_is_refused(server, limit, sign):
    refusal = server.attempt("draft_call", request=SINK | {"limit": limit})
    assert refusal == f"Give the amount in USD, and not in {sign}."


def test_a_limit_may_have_its_sign_and_the_address_may_be_repeated(server):
    drafted = server.call(
        "draft_call", request=SINK | {"limit": "$150", "address": "12 elm street"}
    )
    assert (drafted["limit"], drafted["shared"]["address"]) == ("$150", "12 Elm Street")


def test_a_draft_is_not_dialled_under_other_settings_than_it_showed(main, server):
    draft = server.call("draft_call", request=SINK)["draft_id"]
    households = main.cloud.households
    households.put(main.household, households.get(main.household).but(name="Alex"))
    assert "Your settings have changed" in server.attempt("confirm_call", draft_id=draft)
    assert main.cloud.carrier.calls == []


def test_only_twenty_drafts_wait_at_once(server):
    for _ in range(20):
        server.call("draft_call", request=SINK)
    assert "Twenty drafts are waiting" in server.attempt("draft_call", request=SINK)


def test_an_offer_in_another_currency_is_refused_and_the_question_stays_open(main, server):
    draft = server.call("draft_call", request=SINK)["draft_id"]
    call_id = server.call("confirm_call", draft_id=draft)["id"]
    next_question(main)
    offer = {"call_id": call_id, "question": 1, "choice": "offer"}
    assert server.attempt("answer", **offer, amount="£150").startswith("Give the amount in USD")
    assert "$150" in server.call("answer", **offer, amount="$150")["message"]
