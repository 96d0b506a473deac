"""The table that the benchmarks print."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    ours: str
    baseline: str
    result: str
    target: str
    met: bool


def at_most(what, ours, baseline, limit, unit="ms"):
    ratio = ours / baseline
    figures = f"{ours:.3g} {unit}", f"{baseline:.3g} {unit}"
    return Row(what, *figures, f"{ratio:.2f} ×", f"≤ {limit} ×", ratio <= limit)


def print_table(rows):
    print("| What | Ours | Baseline | Result | Target | Met |\n|---|---|---|---|---|---|")
    for row in rows:
        print("|", " | ".join([*row[:-1], "yes" if row.met else "**no**"]), "|", flush=True)
    print()
