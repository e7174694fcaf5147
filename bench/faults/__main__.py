import sys

from bench.faults.sweep import main

if __name__ == "__main__":
    sys.exit(main())
