PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
REHEARSAL := tests/deploy/test_rehearsal.py
INSTALL := $(BIN)/uv pip install --python $(BIN)/python --constraint requirements.lock

export AWS_EC2_METADATA_DISABLED := true
export CDK_DISABLE_CLI_TELEMETRY := true
export CDK_DISABLE_VERSION_CHECK := true
export CDK_NOTICES := false
export JSII_SILENCE_WARNING_DEPRECATED_NODE_VERSION := 1
export JSII_SILENCE_WARNING_END_OF_LIFE_NODE_VERSION := 1

.PHONY: demo dialog test test-faults test-doors test-clients test-deploy rehearse screenshots check lint synth setup generate format lock bench has-python has-node

demo: .venv/.runs
	@$(BIN)/ambient demo $(ARGS)

dialog: .venv/.runs node_modules/.installed
	@$(BIN)/ambient dialog $(ARGS)

test: .venv/.develops | has-node
	$(BIN)/pytest --numprocesses auto -q

# The quick part of the fault sweep, and twenty calls at once.
test-faults: .venv/.develops
	$(BIN)/pytest --numprocesses auto -q tests/faults

test-doors: .venv/.develops
	$(BIN)/pytest --numprocesses auto -q tests/doors

# These drive the demo through real Chromium, and the skill through Amazon's ask CLI.
test-clients: setup
	$(BIN)/pytest -q tests/clients

# Permissions, bundles, and installing from a wheel and from git.
test-deploy: .venv/.develops | has-node
	$(BIN)/pytest --numprocesses auto --dist loadfile -q tests/deploy --ignore $(REHEARSAL)

# The real `cdk deploy` against ministack on loopback, and a call through what it deployed.
rehearse: setup .build/ministack/.installed
	$(BIN)/pytest -q --capture no $(REHEARSAL)

screenshots: setup
	$(BIN)/python -m tests.clients.screenshots

check: lint test test-faults test-doors test-clients test-deploy synth rehearse

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m infra.generate --check
	$(NODE_BIN)/asl-validator --no-arn-check --json-path statemachine/call.asl.json
	$(NODE_BIN)/asl-validator --no-arn-check --json-path statemachine/errand.asl.json

# Synthesis needs no account, so it is given none.
synth: setup
	AWS_ACCESS_KEY_ID= AWS_SECRET_ACCESS_KEY= AWS_PROFILE= AWS_REGION=us-east-1 \
	AWS_CONFIG_FILE=/dev/null AWS_SHARED_CREDENTIALS_FILE=/dev/null $(NODE_BIN)/cdk synth --quiet
	$(BIN)/cfn-lint cdk.out/Ambient.template.json

setup: .venv/.develops node_modules/.installed

generate: .venv/.runs
	$(BIN)/python -m infra.generate

format: .venv/.develops
	$(BIN)/ruff check --fix --exit-zero .
	$(BIN)/ruff format .

lock: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock

bench: .venv/.develops
	$(BIN)/python -m bench.speech
	$(BIN)/python -m bench.red_flags
	$(BIN)/python -m bench.turns
	$(BIN)/python -m bench.cost
	$(BIN)/python -m bench.errands
	$(BIN)/python -m bench.calls
	-$(BIN)/python -m bench.speed
	$(BIN)/python -m bench.faults

has-python:
	@$(PYTHON) -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Ambient needs Python 3.11 or later, with venv. Name one with PYTHON=..."; exit 1; }

has-node:
	@node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || \
		{ echo "The CDK needs Node.js 20 or later."; exit 1; }

$(BIN)/uv: | has-python
	@echo "Making a virtual environment in .venv"
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.lock uv

.venv/.runs: pyproject.toml requirements.lock | $(BIN)/uv
	@echo "Installing Ambient"
	@$(INSTALL) --compile-bytecode --editable .
	@touch $@

.venv/.develops: pyproject.toml requirements.lock | $(BIN)/uv
	@echo "Installing Ambient and its development tools"
	@$(INSTALL) --editable '.[deploy,dev]'
	@touch $@ .venv/.runs

# It pins another botocore than ours, so it has an environment of its own.
.build/ministack/.installed: tests/deploy/ministack.lock | $(BIN)/uv
	@$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	@$(BIN)/uv pip install --quiet --compile-bytecode --python $(@D)/bin/python --requirement $<
	@touch $@

node_modules/.installed: package-lock.json | has-node
	npm ci --no-audit --no-fund
	@touch $@
