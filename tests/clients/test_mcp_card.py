"""The MCP Apps card in a sandboxed frame, with a host that passes its tool calls on."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from ambient.handlers.mcp.server import CARD
from ambient.services.tokens import Right, Tokens
from ambient_cli.remote.server import Server
from ambient_simulator.mcp_gateway import serve_mcp
from ambient_simulator.simulation import simulation
from tests.clients.demo import chromium
from tests.support import NOW, OVER_THE_LIMIT, YES, scenario, to_the_end, until_asked

HOST = """([html, state]) => {
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: html });
  frame.sandbox = "allow-scripts";
  frame.style = "width: 460px; height: 420px; border: 0";
  const send = (message) => frame.contentWindow.postMessage({ jsonrpc: "2.0", ...message }, "*");
  addEventListener("message", async ({ data: { id, method, params } }) => {
    if (method === "ui/initialize") send({ id, result: {} });
    if (method === "tools/call") send({ id, result: await callTool(params) });
    if (method === "ui/notifications/initialized")
      send({ method: "ui/notifications/tool-result", params: { structuredContent: state } });
  });
  document.body.append(frame);
}"""


@contextmanager
def asking(lost=0):
    """The card of a call that has a question. The host loses its first `lost` requests."""
    script = scenario(turns=[f"<b>Well.</b> {OVER_THE_LIMIT}"], read_backs=[YES])
    with (
        simulation(script) as house,
        serve_mcp(house.cloud, house.cloud.pass_seconds) as url,
        chromium() as browser,
        ThreadPoolExecutor(1) as apart,  # Playwright has this thread's event loop.
    ):
        until_asked(house)
        token = Tokens(house.cloud.table).make(house.household, "host", frozenset(Right), NOW)
        server, page = Server(url, token), browser.new_page(viewport={"width": 480, "height": 440})

        def call_tool(asked):
            reply = apart.submit(server.call, asked["name"], **asked["arguments"])
            return {"structuredContent": reply.result()}

        losses = iter([True] * lost)
        page.expose_function("callTool", lambda it: None if next(losses, False) else call_tool(it))
        state = call_tool({"name": "get_call", "arguments": {"call_id": house.call.id}})
        page.evaluate(HOST, [apart.submit(server.read, CARD).result(), state["structuredContent"]])
        yield house, page, page.frame_locator("iframe")


def test_the_card_shows_a_question_as_text_and_its_button_books():
    with asking() as (house, page, card):
        expect(card.locator("h1")).to_contain_text("$180")
        expect(card.locator("b")).to_have_count(0)
        page.screenshot(path=Path(".build/screens/mcp-card.png"))
        card.get_by_role("button", name="Book $180").click()
        expect(card.locator("#notice")).to_contain_text("Approved at $180")
        assert to_the_end(house).booking
        expect(card.locator("body")).to_have_class("good")


def test_the_card_goes_on_after_a_request_is_lost():
    with asking(lost=1) as (house, _, card):
        house.device.say("book it")
        assert to_the_end(house).booking
        expect(card.locator("body")).to_have_class("good", timeout=60_000)
