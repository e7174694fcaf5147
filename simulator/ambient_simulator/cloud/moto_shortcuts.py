"""Spares moto work that it would repeat. None of this changes what it answers."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from jsonpath_ng.ext.parser import parse as parse_path
from moto.core import responses
from moto.core.serialize import BaseJSONSerializer
from moto.core.utils import method_names_from_class
from moto.stepfunctions.parser.asl.component.common.retry import retrier_decl
from moto.stepfunctions.parser.asl.parse.asl_parser import AmazonStateLanguageParser
from moto.stepfunctions.parser.asl.parse.preprocessor import Preprocessor
from moto.stepfunctions.parser.asl.utils import json_path
from moto.stepfunctions.parser.models import StepFunctionsParserBackend

_path = cache(parse_path)
_methods = cache(method_names_from_class)
_parsed = cache(AmazonStateLanguageParser.parse)
_validated = cache(StepFunctionsParserBackend._validate_definition)
_structure = BaseJSONSerializer._serialize_type_structure


@contextmanager
def shortcuts() -> Iterator[None]:
    with (
        patch.object(json_path, "parse", _path),
        patch.object(responses, "method_names_from_class", _methods),
        patch.object(AmazonStateLanguageParser, "parse", staticmethod(_program)),
        patch.object(StepFunctionsParserBackend, "_validate_definition", staticmethod(_validated)),
        patch.object(BaseJSONSerializer, "_serialize_type_structure", _serialize),
        # Simulated time stands still while a task is retried, so a real pause would serve nothing.
        patch.object(retrier_decl, "time", SimpleNamespace(sleep=lambda _seconds: None)),
    ):
        yield


def _program(definition: str) -> tuple[Any, Any]:
    """Only the syntax tree is shared, so each execution still has states of its own."""
    _, tree = _parsed(definition)
    return Preprocessor().visit(tree), tree


def _serialize(self: Any, serialized: Any, value: Any, shape: Any, key: str) -> None:
    """moto looks for all ten of DynamoDB's types in each value, under several names each."""
    if shape.name == "AttributeValue" and key and _is_plain(value):
        self._default_serialize(serialized, value, shape, key)
    else:
        _structure(self, serialized, value, shape, key)


def _is_plain(value: Any) -> bool:
    match value:
        case {"S": str()} | {"N": str()}:
            return len(value) == 1
        case {"L": list(values)}:
            return len(value) == 1 and all(_is_plain(each) for each in values)
    return False
