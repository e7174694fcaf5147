"""The skill's start in a new process, against the least that any such skill must do."""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from ambient.services.settings import Setting
from ambient_simulator.cloud.isolation import isolated_aws
from infra.bundles import bundle, local_target

_TARGET, _REPEATS = 1.25, 25
_BARE = """
import boto3
from ask_sdk_core.skill_builder import SkillBuilder
from pydantic import BaseModel
class Model(BaseModel):
    field: int
boto3.client("dynamodb"), boto3.client("stepfunctions"), SkillBuilder().create()
"""
_SKILL = """
import os
from ambient.handlers import skill
skill.build(os.environ, lambda: None)
"""
# What the first request to place a call loads besides.
_DIALOGS = f"""{_SKILL}
import ambient.owner.dialogs.running, phonenumbers
"""


def _milliseconds(program: str, folder: Path) -> float:
    """Processor time, with nothing on the path but the bundle, which is read-only on Lambda."""
    timed = f"import time\n{program}\nprint(time.process_time() * 1000)"
    environment = {**os.environ, **{setting.value: "unused" for setting in Setting}}
    environment["AWS_LAMBDA_FUNCTION_NAME"] = "skill"
    command = [sys.executable, "-S", "-B", "-c", timed]
    return float(subprocess.check_output(command, cwd=folder, env=environment))


def measure() -> bool:
    folder = bundle("skill", local_target())
    with isolated_aws():
        programs = (_BARE, _SKILL, _DIALOGS)
        rounds = [[_milliseconds(each, folder) for each in programs] for _ in range(_REPEATS)]
    bare, skill, whole = (median(times) for times in zip(*rounds, strict=True))
    print(f"Cold start: {skill:.0f} ms, bare {bare:.0f} ms: {skill / bare:.2f} (target {_TARGET})")
    print(f"  with the dialogs and phonenumbers, {whole:.0f} ms: {whole / bare:.2f}")
    return bool(skill <= bare * _TARGET)
