"""`python -m bench.errands [COUNT]`: generated errands, in each of which three calls race."""

import sys
from functools import partial
from multiprocessing import Pool

from bench.generated.racing import tally
from bench.generated.run import Tally

_ERRANDS, _BATCH = 5000, 250


def main(count: int) -> int:
    total = Tally()
    with Pool() as pool:
        for batch in pool.imap_unordered(partial(tally, _BATCH), range(max(1, count // _BATCH))):
            total.add(batch)
            print(f"\r{total.outcomes.total()} errands", end="", file=sys.stderr)
    print(f"\n{total.outcomes.total()} errands, {total.broken_calls} with a broken promise")
    for name, errands in (*total.outcomes.most_common(), *total.broken.most_common()):
        print(f"  {errands:6}  {name}")
    if total.example:
        print(f"For example: {total.example}")
    return int(bool(total.broken) or not total.outcomes["booked"])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else _ERRANDS))
