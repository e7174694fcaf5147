"""The function behind a link: one small page with the captions and buttons of a call or errand.

Opening the link changes nothing, because a phone or a mail scanner may fetch it unasked.
"""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

from ambient.call.record import Call
from ambient.handlers.entry import MOST_BODY_CHARS, Handler, Json, body_of, lazily
from ambient.handlers.page import buttons, calendar, replies
from ambient.owner.desk import Desk, id_for
from ambient.owner.home import Home, Item
from ambient.owner.reasons import REFUSALS
from ambient.owner.refusal import Refusal, RefusedError
from ambient.owner.ringing_back import brief_to_ring_back, key_to_ring_back
from ambient.services.clips import Clips
from ambient.services.clock import Clock
from ambient.services.links import Links
from ambient.services.logs import concern
from ambient.services.settings import Environment


@dataclass(frozen=True)
class _Page:
    desk: Desk
    links: Links

    def handle(self, event: Json, _context: Any) -> Json:
        named = self.links.read(event["rawPath"].removeprefix("/call/"), self.desk.clock())
        home = self.desk.look(named[0], [named[1]]) if named else None
        item = home.subject(named[1]) if home and named else None
        if home is None or item is None:
            return replies.not_found()
        concern(item.id)
        if len(body := body_of(event)) > MOST_BODY_CHARS:
            too_long = REFUSALS[Refusal.TOO_LONG]
            return replies.text(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "text/plain", too_long)
        if event["requestContext"]["http"]["method"] == "POST":
            return self._post(home, item, dict(parse_qsl(body)))
        query = event.get("rawQueryString")
        if query in ("ics", "clip"):
            return self._download(query, replies.proven_call(item, home))
        return replies.live(item, home) if query == "live" else replies.page(item, home)

    def _post(self, home: Home, item: Item, form: dict[str, str]) -> Json:
        try:
            if form.get("press") == "ring back":
                return self._ring_back(home, item)
            notice, form = buttons.press(self.desk, home, item, form), {}
        except RefusedError as refused:
            notice = REFUSALS[refused.why]
        except (ValueError, KeyError):
            notice = "I didn't get one clear answer from that, so nothing has changed."
        home = self.desk.look(home.id, home.ids)
        return replies.page(home.subject(item.id) or item, home, notice, typed=form)

    def _download(self, what: str, call: Call | None) -> Json:
        if what == "ics" and call and call.booking and (entry := calendar.entry(call.booking)):
            return replies.calendar_file(entry)
        if what == "clip" and call and (sound := Clips(self.desk.table).of(call.id)):
            return replies.sound(sound)
        return replies.not_found()

    def _ring_back(self, home: Home, item: Item) -> Json:
        """One link rings back once, however often it is pressed."""
        keys = {id_for(key_to_ring_back(call)) for call in home.calls_of(item)}
        started = next((job.call_id for job in home.activity.jobs if job.call_id in keys), None)
        if started is None:
            if (old := home.kept_quote(item)) is None:
                raise ValueError("there is nothing to ring back about")
            started = self.desk.start(home, brief_to_ring_back(old, home), key_to_ring_back(old)).id
        return replies.redirect(self.links.to(home.id, started, home.now))


def build(environment: Environment, clock: Clock) -> Handler:
    return _Page(Desk.named_in(environment, clock), Links.named_in(environment)).handle


handler = lazily(build)
