"""The CDK's entry point. docs/deploy.md gives the steps."""

import os
import sys

from aws_cdk import App

from infra.bundles import bundle
from infra.nag import add_checks
from infra.options import OptionError, Options, check_region
from infra.stack import AmbientStack

app = App()
try:
    check_region(os.environ.get("CDK_DEFAULT_REGION"))
    options = Options.read(app.node.try_get_context)
except OptionError as error:
    sys.exit(str(error))
add_checks(app, AmbientStack(app, "Ambient", bundler=bundle, options=options))
app.synth()
