"""Spares moto work that it would repeat. None of this changes what it answers."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from functools import cache
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from jsonpath_ng.ext.parser import parse as parse_path
from moto.core import responses
from moto.core.serialize import BaseJSONSerializer
from moto.core.utils import method_names_from_class
from moto.dynamodb.parsing import validators
from moto.dynamodb.parsing.ast_nodes import DepthFirstTraverser, UpdateExpression
from moto.dynamodb.parsing.expressions import UpdateExpressionParser
from moto.stepfunctions.parser.asl.component.common.retry import retrier_decl
from moto.stepfunctions.parser.asl.parse.asl_parser import AmazonStateLanguageParser
from moto.stepfunctions.parser.asl.parse.preprocessor import Preprocessor
from moto.stepfunctions.parser.asl.utils import json_path
from moto.stepfunctions.parser.models import StepFunctionsParserBackend

_path = cache(parse_path)
_methods = cache(method_names_from_class)
_parsed = cache(AmazonStateLanguageParser.parse)
_validated = cache(StepFunctionsParserBackend._validate_definition)
_update = cache(UpdateExpressionParser.make)
_pickled = cache(pickle.dumps)
_traverse = DepthFirstTraverser.traverse
_structure = BaseJSONSerializer._serialize_type_structure


@contextmanager
def shortcuts() -> Iterator[None]:
    with (
        patch.object(json_path, "parse", _path),
        patch.object(responses, "method_names_from_class", _methods),
        patch.object(AmazonStateLanguageParser, "parse", staticmethod(_program)),
        patch.object(StepFunctionsParserBackend, "_validate_definition", staticmethod(_validated)),
        patch.object(BaseJSONSerializer, "_serialize_type_structure", _serialize),
        patch.object(UpdateExpressionParser, "make", staticmethod(_update)),
        patch.object(validators, "deepcopy", _copy),
        patch.object(DepthFirstTraverser, "traverse", _check),
        # Simulated time stands still while a task is retried, so a real pause would serve nothing.
        patch.object(retrier_decl, "time", SimpleNamespace(sleep=lambda _seconds: None)),
    ):
        yield


def _program(definition: str) -> tuple[Any, Any]:
    """Only the syntax tree is shared, so each execution still has states of its own."""
    _, tree = _parsed(definition)
    return Preprocessor().visit(tree), tree


def _copy(value: Any) -> Any:
    """An update's tree is shared, and moto changes only its copy of it."""
    if isinstance(value, UpdateExpression):
        return pickle.loads(_pickled(value))
    return deepcopy(value)


def _check(self: Any, tree: Any) -> Any:
    """Each of an update's ten checks works out again, at every node, which nodes concern it."""
    kinds = self.nodes_to_be_processed()
    self.nodes_to_be_processed = lambda: kinds
    return _traverse(self, tree)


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
