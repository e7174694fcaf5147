import sys

from bench.speed import cold_start, turn

if __name__ == "__main__":
    results = [cold_start.measure(), turn.measure_our_code(), turn.measure_the_whole()]
    sys.exit(int(not all(results)))
