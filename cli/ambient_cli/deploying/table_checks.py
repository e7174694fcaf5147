"""The checks of `ambient doctor` that read the table."""

import re
from collections.abc import Iterator

from ambient.services.deployment import ANYONE, Deployment, allowed_accounts
from ambient.services.households import Households
from ambient.shipped_files import invocation_name
from ambient_cli.deploying import earlier_tables
from ambient_cli.deploying.cloud import Cloud, Stack
from ambient_cli.deploying.findings import Finding, broken, note, sound

_ALEXA_ACCOUNT = re.compile(r"[0-9a-f]{16}")
_ALLOW = "Run `ambient setup --allow ID,ID`. Alexa tells a refused account its id."


def _dialling(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    if Deployment(cloud.table(stack)).is_dialling:
        yield sound("Dialling is switched on.")
    else:
        switch = f"ambient dialling on --region {cloud.region}"
        yield broken("Dialling is switched off, so every call is refused.", f"Run `{switch}`.")


def _households(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    known = [each for each, _ in Households(cloud.table(stack)).everyone()]
    if known:
        yield sound(f"{len(known)} household(s) set up.")
    else:
        yield note("No household is set up.", f'Say "Alexa, open {invocation_name()}".')
    allowed = allowed_accounts(stack.parameters.get("AllowedAccounts", ""))
    if not allowed or ANYONE in allowed:
        return
    for each in allowed:
        if each not in known and not _ALEXA_ACCOUNT.fullmatch(each):
            yield broken(f"AllowedAccounts has {each}, which is no account's id.", _ALLOW)
    if shut_out := [each for each in known if each not in allowed]:
        yield note(f"AllowedAccounts leaves out {', '.join(shut_out)}.", _ALLOW)


def _opt_outs(cloud: Cloud, stack: Stack) -> Iterator[Finding]:
    if missing := earlier_tables.opt_outs_missing_from(cloud.table(stack)):
        what = f"{len(missing)} opt-out(s) are only in the table of an earlier stack."
        yield broken(what, "Run `ambient setup`, which copies them.")


ALL = (_dialling, _households, _opt_outs)
