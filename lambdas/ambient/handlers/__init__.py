"""Lambda entry points. Each parses its event, calls inward and renders the answer."""

import gc
import os

# Importing makes many objects and next to no garbage, so collecting often only slows a cold start.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000

if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
