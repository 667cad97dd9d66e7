"""Searches let other threads run, and stop for Ctrl-C. None of these would end within hours otherwise."""

import subprocess
import sys

import pytest

HARD = "patience.deal('spider-4', 'pysol:14934')"
FOR_EVER = "node_limit=10**15"
SEARCHES = [
    f"patience.solve({HARD}, {FOR_EVER})",
    f"patience.solve({HARD}, {FOR_EVER}, jobs=2)",
    f"patience.solve(patience.deal('spider-1', 1), 'shortest', {FOR_EVER})",
    f"patience.hint({HARD}, effort=10**9)",
    "patience.hint(patience.deal('klondike-3', 1).play(['d'] * 9), effort=10**9)",
    f"patience.analyse({HARD}, 'd, d, d', effort=10**9)",
    "patience.survey('spider-4', '1..1000', player='expert', effort=10**9, jobs=1)",
    "patience.survey('spider-4', '1..1000', player='hints', effort=10**9, jobs=2)",
    f"patience.survey('spider-4', '1..9', player=lambda view: patience.solve({HARD}, {FOR_EVER}), jobs=2)",
    "patience.survey('klondike-3', '1..10000000000', player=lambda view: 'd', jobs=2)",
    "patience.survey('klondike-3', '1..10000000000')",
]

# The signal comes from a second thread, which can send it only if the search has released the lock.
PROGRAM = """
import signal, threading, patience
signal.signal(signal.SIGINT, signal.default_int_handler)
timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
timer.start()
try:
    {search}
except KeyboardInterrupt as interrupt:
    timer.join()
    print(threading.active_count(), [row["deal"] for row in getattr(interrupt, "rows", [])[:9]])
assert patience.solve(patience.deal("klondike-1", 1)).verdict == "winnable"
"""


def interrupted(search):
    """How many threads are left after Ctrl-C, and the first deals that are finished."""
    program = PROGRAM.format(search=search)
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("search", SEARCHES)
def test_ctrl_c_stops_a_search_and_leaves_no_thread(search):
    assert interrupted(search).startswith("1 ")


def test_rows_behind_an_unfinished_deal_are_kept():
    deals = "(deal if deal else timer.start() or 'pysol:14934' for deal in ['pysol:14934', 1, 2, None])"
    program = PROGRAM.replace("timer.start()\n", "")
    search = f"patience.survey('spider-4', {deals}, {FOR_EVER}, jobs=2)"
    done = subprocess.run(
        [sys.executable, "-c", program.format(search=search)], capture_output=True, text=True
    )
    assert done.stdout == "1 ['patience:1', 'patience:2']\n", done.stderr
