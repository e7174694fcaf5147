"""A cold start on Lambda holds the collector off, and loads only what every request needs."""

import subprocess
import sys

_START = """
import gc, sys
from ambient.handlers import entry, skill
print(gc.isenabled(), "phonenumbers" in sys.modules, "ambient.speech.figures" in sys.modules)
try:
    entry.lazily(lambda *_: 1 / 0)({}, None)
except Exception:
    print(gc.isenabled())
"""


def test_the_collector_runs_again_even_if_the_first_request_fails(monkeypatch):
    monkeypatch.setenv("AWS_LAMBDA_FUNCTION_NAME", "skill")
    ran = subprocess.run([sys.executable, "-c", _START], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "False", "False", "True"]
