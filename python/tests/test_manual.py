"""The examples of the manual and of the docstrings."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import patience
import patience.envs

MANUAL = Path(__file__).parents[2] / "docs/python.md"
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


@pytest.mark.parametrize("module", [patience, patience.envs])
def test_a_docstring(module):
    results = doctest.testmod(module, optionflags=FLAGS)
    assert results.attempted > results.failed == 0


def test_the_manual_from_top_to_bottom(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    blocks = re.findall(r"^```(python|pycon|console)\n(.*?)^```", MANUAL.read_text("utf-8"), re.M | re.S)
    assert {kind for kind, _ in blocks} == {"python", "pycon", "console"}
    for kind, text in blocks:
        if kind == "python":
            exec(text, names)
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, "the manual", str(MANUAL), 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False).failed == 0
            names = example.globs
        else:
            typed, printed = text.removeprefix("$ patience ").split("\n", 1)
            assert doctest.OutputChecker().check_output(
                printed, command(*shlex.split(typed), text=True), FLAGS
            )
