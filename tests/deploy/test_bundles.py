"""Bundles are built here for this machine's Python and processor, so that they can be run."""

import os
import subprocess
import sys

import grimp
import pytest

from infra.bundles import PACKAGES, ROOT, bundle, local_target
from infra.bytecode import interpreter

# Lambda's limit for a function's files, unzipped.
MOST_BYTES = 250 * 2**20
# It fails if anything has to be compiled.
IMPORT = """
import importlib, importlib.machinery, sys
def refuse(_loader, _source, path, **_options):
    assert not path.startswith(sys.argv[1]), f"{path} is not precompiled"
    return compile(_source, path, "exec")
importlib.machinery.SourceFileLoader.source_to_code = refuse
sys.path.insert(0, sys.argv[1])
assert callable(importlib.import_module(sys.argv[2]).handler)
for name in sys.argv[3:]:
    importlib.import_module(name)
"""


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph(
        "ambient",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )


@pytest.mark.parametrize("name", PACKAGES)
def test_a_bundle_imports_on_its_own_from_bytecode(imports, tmp_path, name):
    folder, handler = bundle(name, local_target()), f"ambient.handlers.{name}"
    files = [each for each in folder.rglob("*") if each.is_file()]
    assert sum(each.stat().st_size for each in files) < MOST_BYTES
    for source in (folder / "ambient").rglob("*.py"):
        os.utime(source, (0, 0))  # as the CDK's zip does

    # With those that are imported only inside a function.
    modules = imports.find_upstream_modules(handler)
    modules |= {"phonenumbers.timezone"} if "phonenumbers" in modules else set()
    command = [sys.executable, "-I", "-S", "-B", "-c", IMPORT, folder, handler, *sorted(modules)]
    subprocess.run(command, cwd=tmp_path, env={}, check=True)


def test_bytecode_is_the_same_each_time_and_names_no_path_of_this_machine():
    def compiled():
        folder = bundle("page", local_target()) / "ambient"
        return {each: each.read_bytes() for each in folder.rglob("*.pyc")}

    first = compiled()
    assert first == compiled()
    assert not any(str(ROOT).encode() in code for code in first.values())


def test_without_the_right_python_it_says_what_to_do(capsys):
    assert interpreter("3.99") is None
    assert "Put python3.99 on the PATH" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"CDK_DEFAULT_REGION": "eu-central-1"}, "does not serve the region eu-central-1"),
        ({"CDK_CONTEXT_JSON": '{"alarmEmail": "sam"}'}, "Context value alarmEmail"),
    ],
)
def test_synthesis_stops_at_a_bad_setting(given, named):
    environment = os.environ | {"CDK_DEFAULT_REGION": "us-east-1"} | given
    done = subprocess.run(
        [sys.executable, "app.py"], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert named in done.stderr
    assert "Traceback" not in done.stderr
