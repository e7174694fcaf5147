"""`python -m bench.calls [COUNT]`: generated calls, and then the same with each guard removed."""

import sys
from contextlib import ExitStack
from multiprocessing import Pool

from bench.generated.guards import STEP_GUARDS, without_audit
from bench.generated.run import Tally, tally

_CALLS = 40_000
_BATCH = 500
_AUDIT = "the audit"


def _batch(from_seed: int) -> Tally:
    return tally(_BATCH, from_seed)


def _removing(guard: str, keeps_audit: bool) -> Tally:
    with ExitStack() as removed:
        if guard != _AUDIT:
            removed.enter_context(STEP_GUARDS[guard]())
        if not keeps_audit:
            removed.enter_context(without_audit())
        found = _batch(1)
        found.add(_batch(2))
        return found


def main(count: int) -> int:
    total = Tally()
    with Pool() as pool:
        for batch in pool.imap_unordered(_batch, range(max(1, count // _BATCH))):
            total.add(batch)
            print(f"\r{total.outcomes.total()} calls", end="", file=sys.stderr)
        print(f"\n{total.outcomes.total()} calls, {total.broken_calls} with a broken promise")
        for name, calls in (*total.outcomes.most_common(), *total.broken.most_common()):
            print(f"  {calls:6}  {name}")
        if total.example:
            print(f"For example: {total.example}")

        print(f"\nOf {2 * _BATCH} calls, those with a broken promise when a guard is removed:")
        print(f"  {'':42}{'alone':>7}{'and no audit':>16}")
        audit_alone = _removing(_AUDIT, keeps_audit=False)
        print(f"  {_AUDIT:42}{audit_alone.broken_calls:7}")
        # The audit's own share is no evidence for another guard.
        all_matter = audit_alone.broken_calls > 0
        for guard in STEP_GUARDS:
            alone, both = pool.starmap(_removing, [(guard, True), (guard, False)])
            print(f"  {guard:42}{alone.broken_calls:7}{both.broken_calls:16}")
            all_matter &= both.broken_calls > audit_alone.broken_calls
    return int(bool(total.broken) or not total.outcomes["booked"] or not all_matter)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else _CALLS))
