"""`ambient setup` and `ambient doctor`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from ambient_cli.deploying.findings import DeployError, Finding, Status, show
from ambient_cli.statuses import NOT_DONE
from ambient_cli.terminal import fail

Region = Annotated[
    str | None, typer.Option(metavar="NAME", help="Default: that of your shell or AWS profile.")
]


def setup(
    region: Region = None,
    allow: Annotated[
        str | None,
        typer.Option(metavar="IDS", help="The households that may call, parted by commas."),
    ] = None,
    keys: Annotated[bool, typer.Option("--keys", help="Ask for the keys again.")] = False,
) -> None:
    """Deploy Ambient from this checkout. It is safe to run again.

    \b
    ambient setup --region us-east-1
    """
    from ambient_cli.deploying.setting_up import set_up

    allowed = None if allow is None else ",".join(allow.replace(",", " ").split())
    if allowed and not re.fullmatch(r"[\w*,]+", allowed):
        fail("--allow takes ids from `ambient household list`, parted by commas")
    with _plain_errors():
        set_up(region, allowed, asks_again=keys)


def doctor(
    region: Region = None,
    call: Annotated[
        bool, typer.Option("--call", help="Then ring your own phone for a minute.")
    ] = False,
    household: Annotated[
        str | None, typer.Option(metavar="ID", help="Whose phone, if there are several.")
    ] = None,
) -> None:
    """Check each link of a deployment. Exits 1 if one is broken, 2 if it cannot look.

    \b
    ambient doctor --region us-east-1 --call
    """
    from ambient_cli.deploying import checks, first_call
    from ambient_cli.deploying.cloud import Cloud

    if household and not call:
        fail("--household goes with --call")
    with _plain_errors():
        cloud = Cloud.signed_in(region)
        is_sound = _report(checks.every_link(cloud))
        if call and not is_sound:
            typer.echo("Nothing was dialled. Mend these first.")
        elif call:
            is_sound = _report(first_call.ring_owner(cloud, household))
    raise typer.Exit(0 if is_sound else NOT_DONE)


def _report(findings: Iterator[Finding]) -> bool:
    is_sound = True
    for finding in findings:
        show(finding)
        is_sound &= finding.status is not Status.BROKEN
    return is_sound


@contextmanager
def _plain_errors() -> Iterator[None]:
    from botocore.exceptions import BotoCoreError, ClientError

    try:
        yield
    except (DeployError, OSError) as error:
        fail(error)
    except (BotoCoreError, ClientError) as error:
        fail(f"AWS: {' '.join(str(error).split())}")
