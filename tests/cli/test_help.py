import json
import re
import shlex
import subprocess
import sys

import pytest
from typer.main import get_command

from ambient_cli.main import app

# In a process of its own, since this one has imported everything.
ASK_FOR_HELP = """
import json, sys
import typer
before = set(sys.modules)
from ambient_cli.main import app
for words in json.loads(sys.argv[1]):
    app([*words, "--help"], prog_name="ambient", standalone_mode=False)
print(json.dumps([name.partition(".")[0] for name in sys.modules.keys() - before]))
"""


def commands(command=None, words=()):
    """Each command and each group of them, by the words that name it."""
    command = command or get_command(app)
    found = {words: command}
    for name, each in getattr(command, "commands", {}).items():
        found |= commands(each, (*words, name))
    return found


def test_help_imports_nothing_but_typer_and_the_commands():
    asking = [sys.executable, "-c", ASK_FOR_HELP, json.dumps(list(commands()))]
    printed = subprocess.run(asking, capture_output=True, text=True, check=True).stdout
    assert printed.count("Usage: ambient") == len(commands())
    packages = set(json.loads(printed.splitlines()[-1])) - sys.stdlib_module_names
    assert packages - {"typer"} == {"ambient_cli"}


@pytest.mark.parametrize(
    "words",
    [words for words, each in commands().items() if not hasattr(each, "commands")],
    ids=" ".join,
)
def test_each_command_gives_examples_that_it_accepts(words):
    command = commands()[words]
    examples = re.findall(rf"ambient {' '.join(words)}\b([^>\n]*)", command.help)
    assert examples
    for example in examples:
        assert command.make_context("ambient", shlex.split(example)).args == []
