import sys

from bench.speed import cold_start, our_code, turn

if __name__ == "__main__":
    results = [cold_start.measure(), our_code.measure(), turn.measure()]
    sys.exit(int(not all(results)))
