"""What a client is told when it sends something wrong."""

import io
import logging

import pytest

from ambient.services.logs import logger
from ambient_cli.remote.server import Server
from tests.doors.support import SINK, served
from tests.support import scenario

ANSWER = {"call_id": "c", "question": 1, "choice": "offer"}
AN_AMOUNT = "must be an amount such as 150 or 149.99"


@pytest.fixture(scope="module")
def house():
    """No test here changes it."""
    with served(scenario()) as running:
        yield running


@pytest.fixture
def server(house):
    return Server(house.url, house.token())


@pytest.mark.parametrize(
    ("tool", "arguments", "line"),
    [
        ("get_call", {}, "call_id is missing."),
        ("get_call", {"call_id": 5}, "call_id must be text."),
        ("answer", {"call_id": "c"}, "question is missing. choice is missing."),
        ("answer", ANSWER | {"question": "first"}, "question must be a whole number."),
        ("answer", ANSWER | {"amount": "15o"}, f"amount {AN_AMOUNT}."),
        ("wait_for_event", {"call_id": "c", "seconds": 99}, "seconds must be at most 20."),
        ("list_calls", {"most": 0}, "most must be at least 1."),
        ("confirm_call", {"draft_id": "d", "as_brain": "maybe"}, "as_brain must be true or false."),
        ("draft_call", {}, "request is missing."),
        ("draft_call", {"request": "call Joe"}, "request must be an object."),
        ("import_contacts", {"file_base64": "Name,Phone"}, "file_base64 is not base64."),
        (
            "send_instruction",
            {"call_id": "c", "words": "x" * 301},
            "words must be at most 300 characters long.",
        ),
        (
            "update_household",
            {"save_contacts": [{"name": "Al", "phone": "+1"}]},
            "save_contacts[0].phone: '+1' must have 3 to 15 digits.",
        ),
        ("dial", {}, "Unknown tool: dial"),
    ],
)
def test_a_bad_argument_is_named_in_one_line(server, tool, arguments, line):
    assert server.attempt(tool, **arguments) == line


@pytest.mark.parametrize(
    ("changes", "line"),
    [
        ({"limit": "lots"}, f"limit {AN_AMOUNT}, or 'no_limit' or 'not_needed'."),
        ({"who": "Joe's Plumbing"}, "who must be a list."),
        ({"who": [""]}, "who[0] is empty."),
        ({"call_at": "tomorrow"}, "call_at must be a time such as 2027-01-15T09:00."),
        ({"budget": 150}, "budget is not a known name."),
        ({"job": "fix\x1b it"}, "job has a character that is not allowed there."),
        ({"who": ["A\nB"]}, "There's no contact named A B. Give a number, or look them up."),
    ],
)
def test_a_bad_field_of_a_request_is_named_in_one_line(server, changes, line):
    assert server.attempt("draft_call", request=SINK | changes) == line


def test_a_wrong_choice_is_told_the_right_ones(server):
    line = server.attempt("answer", **ANSWER | {"choice": "yes"})
    assert line.startswith("choice must be 'book', ")


def test_a_huge_value_is_not_sent_back(server):
    line = server.attempt("update_household", settings={"zone": "Mars" * 10_000})
    assert (line[:11], len(line)) == ("zone: 'Mars", 500)


def test_a_crash_is_one_line_and_its_words_reach_no_log(server, monkeypatch, caplog):
    def crash(*_):
        raise KeyError("12 Elm Street")

    monkeypatch.setattr("ambient.owner.desk.Desk.look", crash)
    handler = logging.StreamHandler(written := io.StringIO())
    handler.setFormatter(logger.registered_formatter)
    logger.addHandler(handler)
    try:
        line = server.attempt("list_calls")
    finally:
        logger.removeHandler(handler)
    assert line.startswith("Ambient had a fault of its own.")
    assert all(words in written.getvalue() for words in ("KeyError", "list_calls"))
    assert "Elm" not in line + written.getvalue() + caplog.text


def test_a_contacts_name_forgets_no_fact(server):
    line = server.attempt("update_household", forget_facts=["Joe's Plumbing"])
    assert line == "Nothing is named Joe's Plumbing."


def test_the_households_address_cannot_be_overridden_for_one_call(server):
    line = server.attempt("draft_call", request=SINK | {"address": "9 Oak Lane"})
    assert line.startswith("The household's own address is used.")
