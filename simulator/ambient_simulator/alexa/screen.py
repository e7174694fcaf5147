"""Inflates an APL document far enough to read its texts and press its buttons.

In what it reads, it binds only plain paths such as `${payload.card.title}`. Anything else there is
an error, so a document cannot come to rely on behaviour that is only assumed here.
"""

import html
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

_BINDING = re.compile(r"\$\{([^}]*)\}")


class ScreenError(Exception):
    pass


@dataclass(frozen=True)
class Button:
    label: str
    arguments: list[Any]


@dataclass
class Screen:
    token: str
    texts: dict[str, str] = field(default_factory=dict)
    """As they appear, by their component's id."""
    buttons: list[Button] = field(default_factory=list)
    has_entry: bool = False
    poll: tuple[float, list[Any]] | None = None
    """The seconds between ticks, and the arguments of the event that each sends."""

    @classmethod
    def of(cls, directive: Json) -> "Screen":
        screen, template = cls(directive["token"]), directive["document"]["mainTemplate"]
        screen._inflate(template["item"], {template["parameters"][0]: directive["datasources"]})
        return screen

    def execute(self, directive: Json) -> None:
        for command in directive["commands"] if directive["token"] == self.token else ():
            if command["type"] != "SetValue":
                raise ScreenError(f"cannot run {command}")
            if command["componentId"] in self.texts:
                self.texts[command["componentId"]] = _shown(_bind(command["value"], {}))

    def _inflate(self, component: Json, scope: Mapping[str, Any]) -> None:
        if not _bind(component.get("when", True), scope):
            return
        for tick in component.get("handleTick", ()):
            command = tick["commands"][0]
            # A device drops an event that is sent from a tick with no sequencer.
            if _bind(tick.get("when", True), scope) and command.get("sequencer"):
                self.poll = (
                    _bind(tick["minimumDelay"], scope) / 1000,
                    _bind(command["arguments"], scope),
                )
        self.has_entry |= component["type"] == "EditText"
        if component["type"] == "TouchWrapper":
            label = next(each for each in _within(component) if each["type"] == "Text")["text"]
            arguments = _bind(component["onPress"][0]["arguments"], scope)
            self.buttons.append(Button(_shown(_bind(label, scope)), arguments))
        elif component["type"] == "Text":
            self.texts[component.get("id", f"text {len(self.texts)}")] = _shown(
                _bind(component["text"], scope)
            )
        elif "data" in component:
            # The items of a data array are themselves evaluated.
            for data in _bind(_bind(component["data"], scope), scope):
                self._inflate(component["item"], {**scope, "data": data})
        else:
            for child in _children(component):
                self._inflate(child, scope)


def _children(component: Json) -> list[Json]:
    return [*component.get("items", ()), *([component["item"]] if "item" in component else [])]


def _within(component: Json) -> Iterator[Json]:
    for child in _children(component):
        yield child
        yield from _within(child)


def _bind(value: Any, scope: Mapping[str, Any]) -> Any:
    if isinstance(value, list):
        return [_bind(each, scope) for each in value]
    if isinstance(value, dict):
        return {name: _bind(each, scope) for name, each in value.items()}
    if not isinstance(value, str):
        return value
    if whole := _BINDING.fullmatch(value):
        return _look_up(whole[1], scope)
    return _BINDING.sub(lambda found: str(_look_up(found[1], scope)), value)


def _look_up(path: str, scope: Any) -> Any:
    try:
        for name in path.replace("[", ".").replace("]", "").split("."):
            scope = scope[int(name) if name.isdecimal() else name]
    except LookupError:
        raise ScreenError(f"${{{path}}} is not a path to any data") from None
    return scope


def _shown(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).replace("\N{NO-BREAK SPACE}", " ")
