"""Lambda entry points. Each parses its event, calls inward and renders the answer."""

import gc
import os

# What a function loads, it keeps, so collecting during a cold start finds nothing and costs a tenth
# of it. `entry.lazily` turns the collector on again.
if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
    gc.disable()
