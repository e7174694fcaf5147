"""The CDK's entry point. docs/deploy.md gives the steps."""

from aws_cdk import App

from infra.bundles import bundle
from infra.stack import AmbientStack

app = App()
AmbientStack(app, "Ambient", bundler=bundle, model=app.node.try_get_context("model"))
app.synth()
