"""Keeps local mode away from real accounts, whatever the user's shell holds."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import boto3
from moto import mock_aws

REGION = "us-east-1"

_HIDDEN = ("AWS_", "ANTHROPIC_", "TWILIO_", "AMBIENT_", "MOTO_", "TEST_SERVER_MODE", "BOTO_")
_DUMMIES = {
    "AWS_ACCESS_KEY_ID": "local",
    "AWS_SECRET_ACCESS_KEY": "local",
    "AWS_DEFAULT_REGION": REGION,
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
    "NO_PROXY": "127.0.0.1",
    "no_proxy": "127.0.0.1",
}


@contextmanager
def isolated_aws() -> Iterator[None]:
    kept = {name: value for name, value in os.environ.items() if not name.startswith(_HIDDEN)}
    moto = mock_aws(
        config={
            "core": {"reset_boto3_session": False},
            "stepfunctions": {"execute_state_machine": True},
            "lambda": {"use_docker": False},
        }
    )
    with (
        patch.dict(os.environ, kept | _DUMMIES, clear=True),
        patch.object(boto3, "DEFAULT_SESSION", _dummy_session()),
        moto,
    ):
        yield


@cache
def _dummy_session() -> boto3.Session:
    """It is kept, because a new session spends a second on loading each service's model."""
    return boto3.Session("local", "local", region_name=REGION)
