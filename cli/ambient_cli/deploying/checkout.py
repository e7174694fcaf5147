"""The checkout from which Ambient is deployed, and the tools that are run in it."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from ambient_cli.deploying.findings import DeployError

# ask-resources.json names only this one.
_PROFILE = "default"
_STATES, _STATES_VERSION = ".ask/ask-states.json", "2020-03-31"
_MANIFEST_SECONDS = 60


@dataclass(frozen=True)
class Checkout:
    root: Path

    @classmethod
    def around_here(cls) -> Self:
        """Outside a checkout it is the working folder, and has only the tools on the path."""
        folders = (cls(each) for each in (Path.cwd(), *Path.cwd().parents))
        return next((each for each in folders if each.is_ambients), cls(Path.cwd()))

    @property
    def is_ambients(self) -> bool:
        return all((self.root / name).is_file() for name in ("cdk.json", "ask-resources.json"))

    @property
    def skill_id(self) -> str | None:
        return _within(self._read(_STATES), "profiles", _PROFILE, "skillId")

    @property
    def endpoint(self) -> str | None:
        return _endpoint(self._read("skill-package/skill.json"))

    @property
    def model(self) -> str | None:
        return _within(self._read("cdk.json"), "context", "model")

    def adopt(self, skill_id: str) -> None:
        """The ask CLI will then update this skill, where it would have made another."""
        states = self._read(_STATES) or {"askcliStatesVersion": _STATES_VERSION}
        states.setdefault("profiles", {}).setdefault(_PROFILE, {})["skillId"] = skill_id
        (self.root / _STATES).parent.mkdir(exist_ok=True)
        (self.root / _STATES).write_text(json.dumps(states, indent=2), "utf-8")

    def tool(self, name: str) -> str:
        found = shutil.which(name, path=self.root / "node_modules/.bin") or shutil.which(name)
        if found is None:
            raise DeployError(f"{name} is not installed: install Node.js, and run `make setup`")
        return found

    def deploy_skill(self, *options: str) -> None:
        # Without --ignore-hash, a skill that was changed in Amazon's console would stay so.
        command = [self.tool("ask"), "deploy", "--profile", _PROFILE, "--ignore-hash", *options]
        self._run("ask deploy", command, hint="If you have not signed in, run `npx ask configure`.")

    def cdk(self, region: str, *arguments: str) -> None:
        settings = {"AWS_REGION": region, "AWS_DEFAULT_REGION": region}
        self._run(f"cdk {arguments[0]}", [self.tool("cdk"), *arguments], settings)

    def write_endpoint(self, arn: str) -> None:
        """infra/ is in the checkout and not in the wheel, so it cannot be imported."""
        command = [sys.executable, "-m", "infra.configure_skill", "--endpoint", arn]
        self._run("infra.configure_skill", command)

    def endpoint_at_amazon(self, skill_id: str) -> str | None:
        command = [self.tool("ask"), "smapi", "get-skill-manifest", "--profile", _PROFILE]
        command += ["--skill-id", skill_id, "--stage", "development"]
        try:
            printed = subprocess.run(
                command,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                check=True,
                timeout=_MANIFEST_SECONDS,
            ).stdout.decode(errors="replace")
            # The CLI may print a notice before or after the JSON.
            return _endpoint(json.JSONDecoder().raw_decode(printed, printed.index("{"))[0])
        except (subprocess.SubprocessError, ValueError):
            raise DeployError(f"the ask CLI could not read the skill {skill_id}") from None

    def _run(
        self, name: str, command: list[str], settings: dict[str, str] | None = None, hint: str = ""
    ) -> None:
        environment = {**os.environ, **(settings or {})}
        if subprocess.run(command, cwd=self.root, env=environment).returncode:
            advice = hint or "Mend what it reports above."
            raise DeployError(f"`{name}` failed. {advice} Then run `ambient setup` again.")

    def _read(self, name: str) -> Any:
        try:
            return json.loads((self.root / name).read_bytes())
        except FileNotFoundError:
            return None
        except ValueError as error:
            raise DeployError(f"{name} is not JSON: {error}") from None


def _endpoint(skill: Any) -> str | None:
    return _within(skill, "manifest", "apis", "custom", "endpoint", "uri")


def _within(content: Any, *path: str) -> str | None:
    for name in path:
        content = content.get(name) if isinstance(content, dict) else None
    return content if content and isinstance(content, str) else None
