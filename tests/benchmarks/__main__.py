"""`make bench`: each figure beside a baseline from the same run. Name parts to run only those."""

import os
import sys
from importlib import import_module

from tests.benchmarks.table import print_table

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
PARTS = ("desktop", "solvers", "start", "web")

for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"no part named {part}: choose from {', '.join(PARTS)}")
    print_table(import_module(f"tests.benchmarks.{part}").rows())
