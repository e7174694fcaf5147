"""Joins the stand-in carrier and Echo to a stack that is deployed on ministack, in real time."""

import http.client
import json
import socket
import time
from contextlib import suppress
from datetime import UTC, datetime
from urllib.parse import urlencode, urlsplit

import boto3
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from ambient.services import aws
from ambient_simulator.timeline import Timeline


class RealTime(Timeline):
    def __init__(self):
        super().__init__(self.now())

    def now(self):
        return datetime.now(UTC)

    def after(self, seconds, action):
        self._now = self.now()
        return super().after(seconds, action)


class DeployedApis:
    """Takes the place of the stand-in gateway. An address's host only chooses the API."""

    def __init__(self, port):
        self._port, self._sockets = port, {}

    def request(self, method, url, body=None, headers=None):
        address = urlsplit(url)
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=30)
        connection.request(method, address.path, body, {"Host": self._host(url), **(headers or {})})
        reply = connection.getresponse()
        return {"statusCode": reply.status, "body": reply.read().decode()}

    def post(self, url, form, signature):
        kind = "application/x-www-form-urlencoded"
        headers = {"X-Twilio-Signature": signature, "Content-Type": kind}
        reply = self.request("POST", url, urlencode(form), headers)
        assert reply["statusCode"] in (200, 204), reply
        return reply

    def connect(self, url, signature, receive, _on_close):
        name = f"socket {len(self._sockets)}"
        client = connect(
            urlsplit(url)._replace(scheme="ws", netloc=self._host(url)).geturl(),
            sock=socket.create_connection(("127.0.0.1", self._port)),
            additional_headers={"X-Twilio-Signature": signature},
            ping_interval=None,
            legacy=True,  # The carrier closes it, outside any `with`.
        )
        self._sockets[name] = (client, receive)
        return name

    def send(self, connection, body):
        self._sockets[connection][0].send(body)

    def close(self, connection):
        self._sockets[connection][0].close()

    def deliver_frames(self):
        for client, receive in self._sockets.values():
            with suppress(TimeoutError, ConnectionClosed):
                receive(client.recv(timeout=0, decode=False))

    def _host(self, url):
        return f"{urlsplit(url).hostname.partition('.')[0]}.execute-api.localhost:{self._port}"


def invoker(function):
    client = boto3.client("lambda")

    def invoke(event, _context):
        reply = client.invoke(FunctionName=function, Payload=json.dumps(event))
        payload = json.load(reply["Payload"])
        assert "FunctionError" not in reply, payload
        return payload

    return invoke


class Line:
    """Keeps the call going, and ends each wait that is due: ministack has no TimeoutSecondsPath."""

    def __init__(self, house):
        self._house, self._cloud, self._machines = house, house.cloud, aws.step_functions()

    def run_until(self, is_done, seconds=120):
        give_up = time.monotonic() + seconds
        while not is_done():
            assert time.monotonic() < give_up, self._house.call
            self._end_a_due_wait()
            self.play(seconds=0.5)

    def play(self, seconds):
        until, timeline = time.monotonic() + seconds, self._cloud.timeline
        while time.monotonic() < until:
            self._cloud.carrier.gateway.deliver_frames()
            if not timeline.run_next(timeline.now()):
                time.sleep(0.01)

    def _end_a_due_wait(self):
        stored, errors = self._cloud.calls.load(self._house.call.id), self._machines.exceptions
        deadline = stored.record.deadline
        if stored.token and deadline and deadline <= self._cloud.timeline.now():
            with suppress(errors.TaskTimedOut, errors.TaskDoesNotExist, errors.InvalidToken):
                self._machines.send_task_failure(taskToken=stored.token, error="States.Timeout")
