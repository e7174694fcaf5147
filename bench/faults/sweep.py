"""`python -m bench.faults`: the sweep, with a table of what came of each kind of fault."""

import argparse
import gc
import logging
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from multiprocessing import get_context

from ambient.services.logs import logger
from bench.faults.plan import faults, stride
from bench.faults.play import Run, play
from bench.faults.points import Fault, Kind

# moto keeps something of every execution.
_RUNS_A_PROCESS = 100


def _prepare() -> Run:
    """Returns a clean run. What it loads stays, so the collector need not look at it again."""
    logger.setLevel("CRITICAL")
    logging.getLogger("moto").setLevel("CRITICAL")
    clean = play()
    gc.collect()
    gc.freeze()
    return clean


def _prepare_worker() -> None:
    _prepare()


def _try(fault: Fault) -> Run:
    try:
        return replace(play(fault), passed={})
    except Exception as error:
        return Run(fault, "unknown", (f"the run failed: {error!r}",), {}, "")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench.faults", description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth fault")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="processes to use")
    parser.add_argument("--only", choices=[kind.value for kind in Kind], help="one kind of fault")
    parser.add_argument("--at", default="", metavar="TEXT", help="faults whose name holds this")
    parser.add_argument("--tell", action="store_true", help="print what was said in each run")
    options = parser.parse_args()
    if min(options.every, options.jobs) < 1:
        parser.error("--every and --jobs must be at least 1")
    return options


def _print_table(runs: Sequence[Run]) -> None:
    print(f"{'fault':14}{'runs':>6}{'broken':>8}  outcomes")
    groups = {kind.value: [r for r in runs if r.fault and r.fault.kind is kind] for kind in Kind}
    for name, group in (groups | {"all": list(runs)}).items():
        counts = Counter(run.outcome for run in group).most_common()
        outcomes = ", ".join(f"{count} {outcome}" for outcome, count in counts)
        if group:
            print(f"{name:14}{len(group):6}{sum(bool(r.broken) for r in group):8}  {outcomes}")
    for rule, count in Counter(rule for run in runs for rule in run.broken).most_common():
        print(f"{count:6}  {rule}")


def main() -> int:
    options, began, clean = _options(), time.monotonic(), _prepare()
    if clean.broken or clean.outcome != "booked":
        print(f"With no fault, the call ends {clean.outcome}: {clean.broken}\n{clean.story}")
        return 1
    planned = faults(clean.passed)
    wanted = [f for f in planned if options.only in (None, f.kind) and options.at in str(f)]
    chosen, runs = stride(wanted, options.every), []
    print(f"{len(clean.passed)} points, {len(planned)} faults, {len(chosen)} chosen", flush=True)
    pool = get_context("spawn").Pool(options.jobs, _prepare_worker, (), _RUNS_A_PROCESS)
    with pool:
        for run in pool.imap_unordered(_try, chosen):
            runs.append(run)
            print(f"\r{len(runs)} of {len(chosen)}", end="", file=sys.stderr, flush=True)
            if run.broken or options.tell:
                story = f"\n{run.story}" if options.tell else ""
                print(f"\n{run.fault}: {'; '.join(run.broken) or run.outcome}{story}", flush=True)
    print(f"\n{len(runs)} runs in {time.monotonic() - began:.0f} s")
    _print_table(runs)
    return int(not runs or any(run.broken for run in runs))
