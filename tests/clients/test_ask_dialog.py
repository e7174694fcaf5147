import json
import subprocess
from pathlib import Path

from tests.clients.demo import AMBIENT

ROOT = Path(__file__).parents[2]


def spoken(result):
    (invocation,) = result["skillExecutionInfo"]["invocations"]
    return invocation["invocationResponse"]["body"]["response"]["outputSpeech"]["ssml"]


def test_amazons_cli_replays_the_main_call(tmp_path):
    """A replay swallows a turn's errors, so the saved requests and responses are checked."""
    saved, replay = tmp_path / "io.json", "examples/main-call.replay.json"
    command = [AMBIENT, "dialog", "--replay", replay, "--save-skill-io", saved]
    subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, check=True, timeout=300)
    turns = json.loads(saved.read_text())["invocations"]
    said = [spoken(turn["response"]["body"]["result"]) for turn in turns]
    beginnings = [
        "Calling Joe's Plumbing to fix the kitchen sink, up to $150.",
        "Joe's Plumbing offers: $180",
        "I'll offer $150",
        "Joe's Plumbing offers: $160",
        "Approved at $160.",
        "Booked with Joe's Plumbing: $160, Tuesday the 19th at 10 am.",
        "Okay.",
    ]
    for ssml, beginning in zip(said, beginnings, strict=True):
        assert ssml.startswith(f"<speak>{beginning}")
