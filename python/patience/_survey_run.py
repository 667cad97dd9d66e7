"""Taking a survey's deals in turn, on one thread or several, and keeping their rows in order."""

import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from patience import _native
from patience._errors import PatienceError, Row, SurveyError, SurveyInterrupted
from patience._native import Position
from patience._survey_file import Deal, SurveyFile

COLLECT_EVERY = 0.05
"""The seconds between two looks at what the threads have finished."""


class SurveyRun:
    """One call of `survey`."""

    def __init__(
        self, job: _native.Survey, deals: Iterator[tuple[int, Deal]], file: SurveyFile | None
    ) -> None:
        """Get ready to run `job` on the `deals`, each after its index. They follow those of the `file`."""
        self._job = job
        self._deals = deals
        self._file = file
        # The rows of the first deals, with no gap.
        self._rows: list[Row] = [json.loads(line) for line in file.earlier_lines()] if file else []
        # The finished lines that are not among those yet, by their index.
        self._waiting: dict[int, str] = {}
        # What has gone wrong on the threads, first things first.
        self._failures: list[BaseException] = []
        self._deals_lock = threading.Lock()
        self._stop = _native.Stop()

    def finish(self, threads: int) -> list[Row]:
        """Work until every deal has its row. If that fails, the exception has the rows so far."""
        try:
            if threads == 1:
                self._work_alone()
            else:
                self._work_on_threads(threads)
        except SurveyError as error:
            error.rows = self._finished_rows()
            raise
        except KeyboardInterrupt:
            rows = self._finished_rows()
            interrupted = SurveyInterrupted(
                f"the survey was stopped; `rows` has the {len(rows)} that are finished"
            )
            interrupted.rows = rows
            raise interrupted from None
        return self._rows

    def _work_alone(self) -> None:
        """Take each deal on the caller's thread."""
        # Each row is written before the next deal is begun.
        while self._take_next():
            self._collect()

    def _work_on_threads(self, threads: int) -> None:
        """Let so many threads take the deals, while this one collects their lines and hears Ctrl-C."""
        # Leaving the pool waits for its threads, so no search is left running behind the caller's back.
        with ThreadPoolExecutor(threads) as pool:
            try:
                workers = [pool.submit(self._stop.guard, self._work_as_one_of_many) for _ in range(threads)]
                # Rows are written as they come, until the last thread has ended.
                while wait(workers, COLLECT_EVERY).not_done:
                    self._collect()
            finally:
                self._stop.set()
        self._collect()
        if self._failures:
            raise self._failures[0]

    def _work_as_one_of_many(self) -> None:
        """Take deals until none is left or the survey is stopped. A failure stops the other threads too."""
        try:
            # The work is all in the condition.
            while not self._stop.is_set and self._take_next():
                pass
        except BaseException as failure:
            self._failures.append(failure)
            self._stop.set()

    def _take_next(self) -> bool:
        """Make the line of the next deal, and say whether there was one."""
        try:
            with self._deals_lock:
                index, deal = next(self._deals)
        except StopIteration:
            return False
        except Exception as error:
            raise SurveyError(f"the next deal cannot be had: {_in_words(error)}") from error
        try:
            self._waiting[index] = self._job.line(deal, index)
        except Exception as error:
            raise SurveyError(f"{_name(deal, index)}: {_in_words(error)}") from error
        return True

    def _collect(self) -> None:
        """Add to the rows and the file each waiting line that is next in order."""
        # The file is put aside meanwhile. If this is cut short it stays so, and never gets a gap.
        file, self._file = self._file, None
        # A line stops waiting only once it is kept, so that Ctrl-C between the two loses nothing.
        while (index := len(self._rows) + 1) in self._waiting:
            line = self._waiting[index]
            self._rows.append(json.loads(line))
            if file:
                _write(file, line)
            del self._waiting[index]
        self._file = file

    def _finished_rows(self) -> list[Row]:
        """Every row that is finished, also those that wait behind a deal that is not."""
        self._collect()
        later = [json.loads(line) for index, line in sorted(self._waiting.items()) if index > len(self._rows)]
        return self._rows + later


def _write(file: SurveyFile, line: str) -> None:
    """Write a line. If that fails, the rows are still handed to the caller."""
    try:
        file.add(line)
    except OSError as error:
        raise SurveyError(f"cannot write the output: {error}") from error


def _name(deal: Deal, index: int) -> str:
    """What a message calls a deal."""
    return f"position {index}" if isinstance(deal, Position) else f"deal {deal!r:.80}"


def _in_words(error: Exception) -> str:
    """An error's message, after its class unless it is one of ours."""
    return str(error) if isinstance(error, PatienceError) else f"{type(error).__name__}: {error}"
