"""Runs ministack on loopback, and the CDK's command against it."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from unittest.mock import patch

import boto3

from infra.bundles import ROOT

REGION = "us-east-1"
_COMMAND = ROOT / ".build/ministack/bin/ministack"
_STARTING_SECONDS = 60


@contextmanager
def ministack(folder):
    """Yields its port. Meanwhile this process and its children know of no other AWS."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_REGION": REGION,
        "AWS_DEFAULT_REGION": REGION,
        "AWS_EC2_METADATA_DISABLED": "true",
        "CDK_DISABLE_CLI_TELEMETRY": "true",
        "CDK_DISABLE_VERSION_CHECK": "true",
        "CDK_NOTICES": "false",
    }
    own = {
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "IOT_MTLS_ENABLED": "0",
        "SFTP_ENABLED": "0",
        "DOCKER_HOST": f"unix://{folder}/no-docker.sock",
    }
    with (folder / "ministack.log").open("w") as log:
        server = subprocess.Popen(
            [_COMMAND], env=environment | own, stdout=log, stderr=log, start_new_session=True
        )
    try:
        _wait_for(server, port)
        with (
            patch.dict(os.environ, environment, clear=True),
            patch.object(boto3, "DEFAULT_SESSION", None),
        ):
            yield port
    finally:
        os.killpg(server.pid, signal.SIGKILL)  # Its functions are processes in its group.
        server.wait()


def _wait_for(server, port):
    deadline = time.monotonic() + _STARTING_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as client:
            if client.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError("ministack did not start. See ministack.log in the test's folder.")


def cdk(assembly, *arguments):
    done = subprocess.run(
        [ROOT / "node_modules/.bin/cdk", "--app", assembly, *arguments],
        cwd=assembly.parent,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
