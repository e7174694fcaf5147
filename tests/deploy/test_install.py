"""Ambient works once installed, away from the checkout. The git URL gives the last commit."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from infra.bundles import ROOT

MAIN_CALL = ROOT / "simulator/ambient_simulator/scenarios/1-counter-offer.toml"


def run(folder, *command, typed=""):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # Without bytecode, each command would compile moto anew.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    done = subprocess.run(
        command, cwd=folder, env=environment, input=typed, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def a_wheel(folder):
    run(folder, find_uv_bin(), "build", "--wheel", "--python", sys.executable, "-o", folder, ROOT)
    return next(folder.glob("*.whl"))


def a_git_url(_folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_simulate_and_the_demo_work(tmp_path, source):
    uv, python, ambient = find_uv_bin(), tmp_path / "env/bin/python", tmp_path / "env/bin/ambient"
    run(tmp_path, uv, "venv", "--python", sys.executable, "env")
    pins = ("--constraint", ROOT / "requirements.lock")
    run(tmp_path, uv, "pip", "install", "--python", python, *pins, source(tmp_path))
    assert str(tmp_path) in run(tmp_path, python, "-c", "import ambient; print(ambient.__file__)")

    report = run(tmp_path, ambient, "simulate", "--json", shutil.copy(MAIN_CALL, tmp_path))
    assert json.loads(report)["outcome"] == "unapproved"  # The file gives the owner no answers.
    demo = run(tmp_path, ambient, "demo", "--terminal", typed="offer 150\nbook it\n")
    assert "Booked with Joe's Plumbing: $160" in " ".join(demo.split())
