"""How the stand-in carrier calls Ambient back."""

import base64
import hmac
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from xml.etree import ElementTree

from ambient_simulator.carrier.gateway import Gateway
from ambient_simulator.timeline import Timeline

ACCOUNT_SID, AUTH_TOKEN = "AC" + "0" * 32, "local-token"


def sign(url: str, form: Mapping[str, str]) -> str:
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    return base64.b64encode(hmac.digest(AUTH_TOKEN.encode(), signed.encode(), "sha1")).decode()


class Webhooks:
    def __init__(self, timeline: Timeline, gateway: Gateway) -> None:
        self.timeline, self.gateway = timeline, gateway
        self.delays: Callable[[str, Mapping[str, str]], Sequence[float]] = lambda _url, _form: (0,)
        """The seconds after which each copy of a request arrives. A lost one has none."""

    def post(self, url: str, fields: Mapping[str, str]) -> ElementTree.Element | None:
        """The TwiML in the reply, if a copy came at once and was answered with any."""
        form = {"AccountSid": ACCOUNT_SID, **fields}
        send, reply = partial(self.gateway.post, url, form, sign(url, form)), {}
        for seconds in self.delays(url, form):
            if seconds:
                self.timeline.after(seconds, send)
            else:
                reply = send()
        return ElementTree.fromstring(reply["body"]) if reply.get("body") else None
