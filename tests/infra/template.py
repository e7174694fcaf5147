"""The synthesized stack, with empty bundles, and what it gives to each function."""

import json
import tempfile
from functools import cache
from pathlib import Path

from infra.options import Options


@cache
def synthesized(**context):
    # Importing the CDK starts Node, which collecting the other tests need not wait for.
    from aws_cdk import App, assertions

    from infra.stack import AmbientStack

    cdk_json = json.loads((Path(__file__).parents[2] / "cdk.json").read_bytes())
    with tempfile.TemporaryDirectory() as code, tempfile.TemporaryDirectory() as out:
        app = App(outdir=out, context=cdk_json["context"] | context)
        options = Options.read(app.node.try_get_context)
        stack = AmbientStack(app, "Ambient", bundler=lambda _: Path(code), options=options)
        return assertions.Template.from_stack(stack)


def functions(stack):
    found = stack.find_resources("AWS::Lambda::Function").values()
    return {each["Properties"]["Handler"].split(".")[2]: each["Properties"] for each in found}


def settings(stack, name):
    variables = functions(stack)[name]["Environment"]["Variables"]
    return {setting: text(value) for setting, value in variables.items()}


def grants(stack, name):
    """Each action that a function's role allows, with each resource."""
    role = functions(stack)[name]["Role"]["Fn::GetAtt"][0]
    properties = stack.to_json()["Resources"][role]["Properties"]
    assert not {"ManagedPolicyArns", "Policies"} & properties.keys()
    policies = stack.find_resources("AWS::IAM::Policy", {"Properties": {"Roles": [{"Ref": role}]}})
    return {
        (action, text(resource))
        for policy in policies.values()
        for statement in policy["Properties"]["PolicyDocument"]["Statement"]
        for action in _listed(statement["Action"])
        for resource in _listed(statement["Resource"])
    }


def text(value):
    """A reference to a resource, or to any attribute of it, becomes `<its logical id>`."""
    match value:
        case {"Fn::Join": [separator, parts]}:
            return separator.join(map(text, parts))
        case {"Ref": name} | {"Fn::GetAtt": [name, _]}:
            return f"<{name}>"
    return value


def _listed(value):
    return value if isinstance(value, list) else [value]
