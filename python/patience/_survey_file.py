"""The file that a survey writes its lines to, and may carry on from."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self, get_args

from patience import _native
from patience._errors import PatienceError
from patience._native import Position

Deal = int | str | Position
"""One deal of a survey: its number, a name such as `solvitaire:1`, or a position."""

IfExists = Literal["fail", "resume", "replace"]
"""What to do with a file that is not empty."""


class SurveyFile:
    """A file of result lines, open to add to."""

    def __init__(
        self,
        path: str | os.PathLike[str],
        if_exists: IfExists,
        job: _native.Survey,
        deals: Iterator[tuple[int, Deal]],
    ) -> None:
        """Open the file. To resume, its lines must be those of `job` on the first `deals`, which it takes."""
        if if_exists not in get_args(IfExists):
            raise PatienceError(f"if_exists must be one of {', '.join(get_args(IfExists))}")
        self._path = Path(path)
        self._earlier: list[str] = []
        has_lines = if_exists != "replace" and self._path.is_file() and self._path.stat().st_size > 0
        if has_lines and if_exists == "fail":
            raise FileExistsError(f'{self._path} is not empty: pass if_exists="resume" or "replace"')
        ending = self._take_earlier(job, deals) if has_lines else b""
        self._file = self._path.open("ab" if has_lines else "wb")
        self._file.write(ending)

    def __enter__(self) -> Self:
        """Itself."""
        return self

    def __exit__(self, *exception: object) -> None:
        """Close the file. Every line was flushed, so a failure now repeats one that was raised already."""
        with suppress(OSError):
            self._file.close()

    def earlier_lines(self) -> list[str]:
        """The lines that it had when it was opened."""
        return self._earlier

    def add(self, line: str) -> None:
        """Write a line at once, so that it outlasts the process."""
        self._file.write(f"{line}\n".encode())
        self._file.flush()

    def _take_earlier(self, job: _native.Survey, deals: Iterator[tuple[int, Deal]]) -> bytes:
        """Check and keep the lines, and cut off one that is torn. Give what the last of them still lacks."""
        data = self._path.read_bytes()
        *lines, last = data.decode("utf-8-sig", errors="replace").split("\n")
        is_torn = _is_torn(last, job.line_start)
        # Blank lines are counted too, so that a message names the right one.
        for number, line in enumerate(lines if is_torn else [*lines, last], start=1):
            if line.strip():
                self._check(line.strip(), number, job, deals)
        if is_torn:
            os.truncate(self._path, data.rfind(b"\n") + 1)
        return b"\n" if last and not is_torn else b""

    def _check(self, line: str, number: int, job: _native.Survey, deals: Iterator[tuple[int, Deal]]) -> None:
        """Keep the line with this number, if it is the result for the next of the deals."""
        place = f"{self._path}: line {number}"
        index, deal = next(deals, (0, 0))
        if index == 0:
            raise PatienceError(f"{place}: this result comes after the last deal of this survey")
        try:
            job.check(line, deal, index)
        except PatienceError as error:
            raise PatienceError(f"{place}: {error}") from None
        self._earlier.append(line)


def _is_torn(last: str, line_start: str) -> bool:
    """Whether the text after a file's last line feed is the start of one of our lines, without its end."""
    is_ours = last.startswith(line_start) or line_start.startswith(last)
    return bool(last) and is_ours and not _is_json(last)


def _is_json(text: str) -> bool:
    """Whether some text is a whole JSON value."""
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
