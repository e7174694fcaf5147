"""The one logger. It writes JSON to standard error, which Lambda collects."""

import sys

from aws_lambda_powertools import Logger

logger = Logger(service="ambient", stream=sys.stderr)
