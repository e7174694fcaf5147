"""Notes each AWS request that a function makes on local AWS, and each setting that it reads."""

from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from importlib import import_module
from unittest.mock import patch

from botocore.client import BaseClient

from ambient.services import channels

# Where IAM's name for an action is not the service's prefix and the operation's name.
_ACTIONS = {
    "lambda:Invoke": "lambda:InvokeFunction",
    "execute-api:PostToConnection": "execute-api:ManageConnections",
    "execute-api:GetConnection": "execute-api:ManageConnections",
}
_NAMING_PARAMETERS = ("TableName", "SecretId", "stateMachineArn", "FunctionName")
_ARN = "arn:<AWS::Partition>:{}:<AWS::Region>:<AWS::AccountId>:{}"


class _Settings(Mapping):
    def __init__(self, values, read):
        self._values, self._read = values, read

    def __getitem__(self, name):
        self._read.add(name)
        return self._values[name]

    def __iter__(self):
        return iter(self._values)

    def __len__(self):
        return len(self._values)


class Recorder:
    """`deployed` holds each function's settings as the template has them.

    A request's resource is noted in the template's terms, by the setting that named it.
    """

    def __init__(self, deployed):
        self.requests, self.settings = defaultdict(set), defaultdict(set)
        self._deployed = deployed
        self._in_template = {k: v for each in deployed.values() for k, v in each.items()}
        self._by_local_value, self._running = {}, ContextVar("function", default=None)

    @contextmanager
    def installed(self):
        send = BaseClient._make_api_call

        def noted(client, operation, parameters):
            if function := self._function:
                self.requests[function].update(self._needs(client, operation, parameters))
            with self._as(None):  # moto makes requests of its own.
                return send(client, operation, parameters)

        def pool(workers):
            enter = self._running.set
            return ThreadPoolExecutor(workers, initializer=enter, initargs=(self._function,))

        with ExitStack() as stack:
            stack.enter_context(patch.object(BaseClient, "_make_api_call", noted))
            stack.enter_context(patch.object(channels, "ThreadPoolExecutor", pool))
            for name in self._deployed:
                module = import_module(f"ambient.handlers.{name}")
                stack.enter_context(patch.object(module, "build", self._watch(name, module.build)))
            yield self

    @property
    def _function(self):
        return self._running.get()

    @contextmanager
    def _as(self, function):
        outer = self._running.set(function)
        try:
            yield
        finally:
            self._running.reset(outer)

    def _watch(self, name, build):
        def watched_build(environment, *rest):
            self._by_local_value |= {v: self._in_template.get(k) for k, v in environment.items()}
            # Local AWS lacks a few that are plain text, such as the namespace of the metrics.
            settings = _Settings(self._deployed[name] | environment, self.settings[name])
            with self._as(name):
                handler = build(settings, *rest)
            return self._as(name)(handler)

        return watched_build

    def _needs(self, client, operation, parameters):
        model = client.meta.service_model
        action = f"{model.signing_name}:{operation}"
        named = [parameters[each] for each in _NAMING_PARAMETERS if each in parameters]
        named += parameters.get("RequestItems", ())
        resources = [self._by_local_value[each] for each in named]
        if "ConnectionId" in parameters:
            address = self._in_template["AMBIENT_CONNECTIONS_URL"].removeprefix("https://")
            api, stage = address.partition(".")[0], address.rpartition("/")[2]
            method = model.operation_model(operation).http["method"]
            resources = [_ARN.format("execute-api", f"{api}/{stage}/{method}/@connections/id")]
        elif "Source" in parameters:
            resources = [_ARN.format("ses", f"identity/{parameters['Source']}")]
        return {(_ACTIONS.get(action, action), each) for each in resources or ["*"]}
