"""The file that a survey writes its lines to, and may carry on from."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal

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
        self._path = Path(path)
        self._earlier: list[str] = []
        self._lock: _native.OutputLock | None = None
        # A device or a pipe holds no earlier results, and reading one might never end.
        is_regular = self._path.is_file() or not self._path.exists()
        self._file: IO[bytes] = self._path.open("a+b" if is_regular else "ab")
        try:
            if is_regular:
                self._lock = _native.OutputLock(self._path)
                self._meet_earlier(if_exists, job, deals)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Close the file. Every line was flushed, so a failure now repeats one that was raised already."""
        with suppress(OSError):
            self._file.close()
        if self._lock:
            self._lock.release()

    def earlier_lines(self) -> list[str]:
        """The lines that it had when it was opened."""
        return self._earlier

    def add(self, line: str) -> None:
        """Write a line at once, so that it outlasts the process."""
        self._file.write(f"{line}\n".encode())
        self._file.flush()

    def _meet_earlier(
        self, if_exists: IfExists, job: _native.Survey, deals: Iterator[tuple[int, Deal]]
    ) -> None:
        """Do what `if_exists` says with anything that the file holds."""
        if if_exists == "replace":
            self._file.truncate(0)
        elif if_exists == "resume":
            self._take_earlier(job, deals)
        elif self._path.stat().st_size > 0:
            raise FileExistsError(f'{self._path} is not empty: pass if_exists="resume" or "replace"')

    def _take_earlier(self, job: _native.Survey, deals: Iterator[tuple[int, Deal]]) -> None:
        """Check and keep the lines, and make the file end in a whole one."""
        self._file.seek(0)
        data = self._file.read()
        *lines, last = data.decode("utf-8-sig", errors="replace").split("\n")
        is_torn = _is_torn(last, job.line_start)
        # Blank lines are counted too, so that a message names the right one.
        for number, line in enumerate(lines if is_torn else [*lines, last], start=1):
            if line.strip():
                self._check(line.strip(), number, job, deals)
        if is_torn:
            self._file.truncate(data.rfind(b"\n") + 1)
        elif last:
            self.add("")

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
