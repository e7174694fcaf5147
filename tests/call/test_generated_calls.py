"""A quick run of the generated calls. `make bench` plays 40,000."""

import pytest
from hypothesis import given, settings

from bench.generated.guards import STEP_GUARDS, without_audit
from bench.generated.oracle import broken_promises
from bench.generated.plans import PLANS
from bench.generated.play import GeneratedCall
from bench.generated.run import tally


@settings(max_examples=200)
@given(PLANS)
def test_no_call_breaks_a_promise(plan):
    assert list(broken_promises(GeneratedCall(plan))) == []


def test_it_does_not_pass_by_never_booking():
    found = tally(150, from_seed=1)
    assert not found.broken
    assert found.outcomes["booked"] >= 15


@pytest.mark.parametrize("guard", ["the limit check", "the guard on free text"])
def test_the_oracle_notices_a_missing_guard(guard):
    with STEP_GUARDS[guard](), without_audit():
        assert tally(200, from_seed=0, until_broken=True).broken
