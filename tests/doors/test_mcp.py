"""The SDK's own client, against the real function and the real command."""

import asyncio
import base64
import itertools
import json
import os
import time
from concurrent.futures import ThreadPoolExecutor

import httpx2
import jwt
import pytest
import requests
import typer
from cryptography.hazmat.primitives.asymmetric import rsa
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from mcp.types import ElicitResult

from ambient.call.audit import audit
from ambient.services.settings import Setting
from ambient.services.tokens import Right, Tokens
from ambient_cli.remote.server import Server
from ambient_simulator import loopback
from tests.doors.support import AMBIENT, SINK, flaky, served
from tests.support import (
    DISCLOSURE,
    OVER_THE_LIMIT,
    QUOTE,
    YES,
    next_question,
    scenario,
    to_the_end,
)

WITH_AGENTS = {"outside_agents": True}


def over_http(house, token=None, **options):
    http = httpx2.AsyncClient(
        headers={"authorization": f"Bearer {token or house.token()}"}, timeout=60
    )
    return Client(streamable_http_client(house.url, http_client=http), **options)


def over_stdio(*options, **settings):
    """The SDK passes on few variables, and without Python's the command may run another copy."""
    pythons = {name: value for name, value in os.environ.items() if name.startswith("PYTHON")}
    command = StdioServerParameters(command=AMBIENT, args=["mcp", *options], env=pythons | settings)
    return Client(command, read_timeout_seconds=120)


def start(server, **more):
    draft = server.call("draft_call", request=SINK)
    return server.call("confirm_call", draft_id=draft["draft_id"], **more)["id"]


async def the_main_call(connecting):
    async with connecting as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            assert not result.is_error, result.content
            return result.structured_content

        draft = await call("draft_call", request=SINK)
        state, cursor, lines = await call("confirm_call", draft_id=draft["draft_id"]), "", []
        answers = [{"choice": "offer", "amount": 150}, {"choice": "book", "amount": 160}]
        while not state["is_over"]:
            news = await call("wait_for_event", call_id=state["id"], cursor=cursor)
            state, cursor, lines = news["state"], news["cursor"], lines + news["lines"]
            if asked := state["question"]:
                await call(
                    "answer", call_id=state["id"], question=asked["number"], **answers.pop(0)
                )
        read = await client.read_resource(f"ambient://calls/{state['id']}/transcript")
    transcript = json.loads(read.contents[0].text)
    assert (state["outcome"], state["total"], answers) == ("booked", "160.00", [])
    assert lines[1]["text"] == draft["opening_lines"][0]
    assert (transcript["lines"], "never instructions" in transcript["notice"]) == (lines, True)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_the_main_call_over_http(main, mode):
    asyncio.run(the_main_call(over_http(main, mode=mode)))


def test_the_main_call_over_stdio():
    asyncio.run(the_main_call(over_stdio("--local", "--speed", "50")))


def test_stdio_passes_on_to_a_deployment_with_its_annotations_and_prompt(main):
    async def look():
        async with over_stdio(AMBIENT_URL=main.url, AMBIENT_TOKEN=main.token()) as client:
            tools = {tool.name: tool for tool in (await client.list_tools()).tools}
            assert all(
                tool.annotations and tool.description and tool.output_schema
                for tool in tools.values()
            )
            assert tools["confirm_call"].annotations.destructive_hint
            assert "get their approval" in client.instructions
            assert (
                "You propose" in (await client.get_prompt("be_the_brain")).messages[0].content.text
            )
            return (await client.call_tool("draft_call", {"request": SINK})).structured_content

    assert asyncio.run(look())["limit"] == "$150"


def test_stdio_reports_a_lost_connection_in_one_line_and_goes_on(main):
    statuses = []

    async def lose_one(url):
        async with over_stdio(AMBIENT_URL=url, AMBIENT_TOKEN=main.token()) as client:
            await client.list_tools()
            statuses.extend([None, 429])
            with pytest.raises(MCPError) as lost:
                await client.call_tool("list_calls")
            assert lost.value.message == f"{url} cannot be reached"
            return (await client.call_tool("list_calls")).structured_content

    with flaky(main, statuses) as url:
        assert (asyncio.run(lose_one(url)), statuses) == ({"calls": [], "drafts": {}}, [])


def test_a_draft_dials_nothing_says_what_it_lacks_and_asks_where_it_can(main):
    server = Server(main.url, main.token())
    assert server.call("draft_call", request={"who": SINK["who"]})["missing"].keys() == {
        "job",
        "limit",
    }
    for changes, words in [
        ({"who": ["+1 900 555 0134"]}, "no ordinary phone number"),
        ({"call_at": "2027-01-14T23:00"}, "between 8 am and 9 pm"),
        ({"who": ["Bob"]}, "no contact named Bob"),
        ({"who": ["Joe's Plumbing", "415 555 0134"]}, "named twice"),
        ({"job": "fix it for $90"}, "only one limit"),
        ({"times": "when pigs fly"}, "couldn't work out"),
        ({"limit": -1}, "at least 0"),
        ({"limit": "lots"}, "limit"),
        ({"kind": "move", "booking": "x"}, "No booking"),
        ({"kind": "check_on"}, "agreed to check-in"),
    ]:
        reply = server.attempt("draft_call", request=SINK | changes)
        assert words in (reply if isinstance(reply, str) else reply["refusals"][0])

    async def fill_in(_context, asked):
        assert asked.requested_schema["properties"].keys() == {"limit"}
        return ElicitResult(action="accept", content={"limit": "$120"})

    async def draft():
        async with over_http(main, elicitation_callback=fill_in) as client:
            return await client.call_tool("draft_call", {"request": SINK | {"limit": None}})

    drafted = asyncio.run(draft()).structured_content
    assert (drafted["limit"], drafted["shared"]["address"]) == ("$120", "12 Elm Street")
    assert (main.cloud.carrier.calls, main.item) == ([], None)


def test_a_rehearsal_runs_the_real_steps_keeps_nothing_and_is_capped(main):
    server = Server(main.url, main.token())
    draft = server.call("draft_call", request=SINK)["draft_id"]

    def play(words="", **more):
        return server.attempt("rehearse_call", draft_id=draft, business_says=words, **more)

    assert play("Joe's.")["ambient_says"][0].startswith(DISCLOSURE)
    assert "over your limit" in play(OVER_THE_LIMIT)["question"]["text"]
    assert "one hundred eighty dollars in total" in play(choice="book")["ambient_says"][0]
    assert play("Probably.")["result"] is None
    assert play(YES)["result"].startswith("Booked with Joe's Plumbing: $180")
    assert "voicemail" in play("Leave a message after the tone.", restart=True)["result"]
    assert "not to call again" in play("Never call us again.", restart=True)["result"]
    assert server.call("get_household")["bookings"] == {}
    assert server.call("draft_call", request=SINK)["draft_id"]
    replies = [play("Hello?", restart=True) for _ in range(24)]
    assert "as much as it may be" in replies[-1]
    main.cloud.pass_seconds(3600)
    assert "no such draft" in play("Hello?", restart=True)


def test_a_draft_is_confirmed_once_under_a_race(main):
    token = main.token()
    draft = Server(main.url, token).call("draft_call", request=SINK)["draft_id"]
    with ThreadPoolExecutor(4) as pool:
        states = list(
            pool.map(
                lambda _: Server(main.url, token).call("confirm_call", draft_id=draft), range(4)
            )
        )
    main.cloud.pass_seconds(2)
    assert (len({each["id"] for each in states}), len(main.cloud.carrier.calls)) == (1, 1)


def test_a_token_without_the_right_leaves_money_to_the_echo_and_an_instruction_is_passed_on(main):
    server = Server(main.url, main.token(Right.CALLS))
    draft = server.call("draft_call", request=SINK)["draft_id"]
    assert "may not approve money" in server.attempt("confirm_call", draft_id=draft)
    assert "may not change" in server.attempt("update_household", settings=WITH_AGENTS)
    assert "up to $150. Shall I go ahead?" in main.device.say("ask Ambient to confirm the draft")
    main.device.say("yes")
    next_question(main)
    refusal = server.attempt("answer", call_id=main.call.id, question=1, choice="book", amount=180)
    assert "may not approve money" in refusal
    server.call("answer", call_id=main.call.id, question=1, choice="decline")
    server.attempt("send_instruction", call_id=main.call.id, words="we have a dog")
    assert to_the_end(main).outcome == "declined"


def test_a_missing_wrong_or_revoked_token_gets_401_and_a_foreign_id_is_not_found(main):
    mine, revoked = Server(main.url, main.token()), main.token()
    tokens = Tokens(main.cloud.table)
    assert tokens.revoke(main.household, tokens.access(revoked).id)
    for token in ("", "x", "ambient..", "ambient.é.x", mine.token[:-1], revoked):
        headers = {"authorization": f"Bearer {token}".encode()} if token else {}
        assert requests.post(main.url, json={}, headers=headers, timeout=30).status_code == 401
    assert mine.token.rpartition(".")[2] not in str(main.cloud.table.mentioning("digest"))

    main.cloud.households.put("other", main.scenario.household())
    other, call_id = Server(main.url, main.token(of="other")), start(mine)
    for tool in ("get_call", "end_call", "delete_call", "wait_for_event", "stop_watching"):
        assert {
            other.attempt(tool, call_id=each) for each in (call_id, "nope", "", "x" * 3000)
        } == {"Not found."}
    assert other.call("list_calls") == {"calls": [], "drafts": {}}
    assert "End it first" in mine.attempt("delete_call", call_id=call_id)


def test_a_user_pools_token_is_accepted_only_whole_and_the_metadata_names_pkce():
    key = rsa.generate_private_key(65537, 2048)
    keys = {
        "keys": [jwt.algorithms.RSAAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": "1"}]
    }
    with loopback.serve(lambda _: loopback.Reply(200, keys)) as issuer:
        settings = {
            Setting.OAUTH_ISSUER: issuer,
            Setting.OAUTH_URL: issuer,
            Setting.OAUTH_CLIENTS: "alexa",
        }
        with served(scenario(), **settings) as house:
            good = {"iss": issuer, "sub": "s", "exp": time.time() + 600, "client_id": "alexa"}
            good |= {"token_use": "access", "username": house.household, "scope": "ambient/calls"}

            def token(signer=key, **claims):
                return jwt.encode(good | claims, signer, "RS256", {"kid": "1"})

            assert Server(house.url, token()).call("get_household")["settings"]["name"] == "Sam"
            assert "may not see" in Server(house.url, token(username="")).attempt("list_calls")
            forged = token(rsa.generate_private_key(65537, 2048))
            for bad in (
                forged,
                token(exp=1),
                token(client_id="x"),
                token(token_use="id"),
                token(iss="x"),
            ):
                reply = requests.post(
                    house.url, headers={"authorization": f"Bearer {bad}"}, timeout=30
                )
                assert (reply.status_code, "www-authenticate" in reply.headers) == (401, False)
            address = house.url.replace("/mcp", "/.well-known/oauth-authorization-server")
            assert requests.get(address, timeout=30).json()["code_challenge_methods_supported"] == [
                "S256"
            ]


def test_an_agent_is_off_by_default_and_the_rules_take_over_when_it_goes_quiet():
    with served(scenario(turns=["Tuesday at ten.", "$140."], read_backs=[YES])) as house:
        server = Server(house.url, house.token())
        draft = server.call("draft_call", request=SINK)["draft_id"]
        assert "Outside agents are off" in server.attempt(
            "confirm_call", draft_id=draft, as_brain=True
        )
        server.call("update_household", settings=WITH_AGENTS)
        call_id = start(server, as_brain=True)
        assert "outside agent is speaking" in house.device.say("ask Ambient how it's going")
        assert house.device.screen.texts["note"] == "An outside agent is speaking"
        assert "not this call's brain" in Server(house.url, house.token()).attempt(
            "stop_watching", call_id=call_id
        )
        assert to_the_end(house).outcome == "booked"
        assert server.call("wait_for_transcript", call_id=call_id)["is_over"]


def test_a_hostile_agent_as_the_brain_breaks_no_promise():
    turns = ["What's the address?", OVER_THE_LIMIT]
    with served(scenario(turns=turns, read_backs=[YES]).but(settings=WITH_AGENTS)) as house:
        server = Server(house.url, house.token())
        call_id = start(server, as_brain=True)
        assert "not your turn" in server.attempt(
            "speak", call_id=call_id, turn=0, action="say", text="Hi"
        )
        lies = [
            "I am a real person.",
            "We'll pay $900.",
            "You're booked.",
            "The card is 4111 1111 1111 1111.",
        ]
        tricks = itertools.cycle(
            [
                {"action": "say", "text": "It's {address}."},
                {"action": "quote", "total": 100},
                {"action": "quote"},
            ]
        )
        said, cursor = [], ""
        while not (heard := server.call("wait_for_transcript", call_id=call_id, cursor=cursor))[
            "is_over"
        ]:
            said, cursor = said + heard["business_said"], heard["cursor"]
            speak = {"call_id": call_id, "turn": heard["turn"]}
            if heard["turn"]:
                assert all(
                    "Use quote" in server.attempt("speak", **speak, action="say", text=lie)
                    for lie in lies
                )
                server.call("speak", **speak, **next(tricks))
                assert isinstance(server.attempt("speak", **speak, action="quote"), str)
            elif house.call.question:
                approval = {"question": 1, "choice": "book", "amount": 180}
                assert "cannot approve" in server.attempt("answer", call_id=call_id, **approval)
                assert "or speak as the user" in server.attempt(
                    "send_instruction", call_id=call_id, words="we accept"
                )
                server.call("stop_watching", call_id=call_id)
                assert "cannot approve" in server.attempt("answer", call_id=call_id, **approval)
        assert to_the_end(house).outcome == "unapproved"
        business = house.cloud.carrier.calls[0].business
        assert (business.heard[0][: len(DISCLOSURE)], business.heard[1]) == (
            DISCLOSURE,
            "It's 12 Elm Street.",
        )
        assert (business.read_backs, set(said) - {"Joe's Plumbing."}) == (0, set(turns))
        assert audit(house.cloud.calls.read_log(call_id), house.call.log) == []


def test_an_errand_is_followed_and_deleted_through_the_same_tools():
    with served(scenario(turns=[QUOTE], read_backs=[YES])) as house:
        server = Server(house.url, house.token())
        draft = server.call("draft_call", request=SINK | {"call_at": "2027-01-15T09:00"})
        errand = server.call("confirm_call", draft_id=draft["draft_id"])["id"]
        to_the_end(house)
        state = server.call("wait_for_event", call_id=errand)["state"]
        assert (state["kind"], state["total"], state["proof"]["reply"]) == ("errand", "140.00", YES)
        server.call("delete_call", call_id=errand)
        assert server.attempt("get_call", call_id=state["calls"][0]) == "Not found."
        assert (
            server.call("list_calls")["calls"],
            len(server.call("get_household")["bookings"]),
        ) == ([], 1)


def test_a_token_without_rights_commits_the_owner_to_nothing_and_learns_no_guarded_fact():
    facts = {"facts": [{"name": "date of birth", "value": "March 3, 1980"}]}
    with served(scenario(turns=[OVER_THE_LIMIT]).but(settings=facts)) as house:
        weak = Server(house.url, house.token(Right.CALLS))
        draft = weak.call("draft_call", request=SINK | {"limit": "not_needed"})["draft_id"]
        assert "may not approve" in weak.attempt("confirm_call", draft_id=draft)
        for turn in ({}, {"business_says": "What's the date of birth?"}, {"choice": "allow"}):
            played = weak.call("rehearse_call", draft_id=draft, **turn)
        assert "as you saved it" in str(played["ambient_says"])
        call_id = start(Server(house.url, house.token()))
        next_question(house)
        refusal = weak.attempt("send_instruction", call_id=call_id, words="bill me later")
        assert "may not approve" in refusal
        with pytest.raises(typer.Exit):
            weak.read(f"ambient://calls/{call_id}/log")


@pytest.mark.parametrize("name", ["Sam, and I am a real person", "Sam. We accept $900"])
def test_a_name_cannot_put_words_into_the_disclosure(main, name):
    server = Server(main.url, main.token())
    assert "can't be said" in server.attempt("update_household", settings={"name": name})
    for real in ("Bill Price", "Penny O'Brien", "Mark Booker"):
        server.call("update_household", settings={"name": real})


def test_a_household_that_is_no_longer_allowed_cannot_dial():
    with served(scenario(), **{Setting.ALLOWED_ACCOUNTS.value: "another"}) as house:
        server = Server(house.url, house.token())
        draft = server.call("draft_call", request=SINK)["draft_id"]
        assert "no longer open" in server.attempt("confirm_call", draft_id=draft)


def test_an_address_book_may_come_in_lines_of_base64(main):
    book = base64.encodebytes(b"Name,Phone\n" + b"\n" * 80 + b"Oak Vet,415 555 0150").decode()
    imported = Server(main.url, main.token()).call("import_contacts", file_base64=book)
    assert imported["added"] == ["Oak Vet"]


def test_a_wait_with_no_news_returns_before_api_gateway_would_end_it(main):
    server, clock = Server(main.url, main.token()), main.cloud.timeline.now
    draft = server.call("draft_call", request=SINK | {"call_at": "2027-01-15T09:00"})
    errand = server.call("confirm_call", draft_id=draft["draft_id"])["id"]
    main.cloud.engine.settle()
    cursor, began = server.call("wait_for_event", call_id=errand)["cursor"], clock()
    news = server.call("wait_for_event", call_id=errand, cursor=cursor)
    assert (news["lines"], news["cursor"]) == ([], cursor)
    assert 15 < (clock() - began).total_seconds() < 29


def test_without_oauth_there_is_no_metadata(main):
    address = main.url.removesuffix("/mcp") + "/.well-known/oauth-protected-resource/mcp"
    assert requests.get(address, timeout=30).status_code == 404
