"""Runs a student's `bot(state)`, and turns whatever goes wrong into a BotError with the student's own line.

The package, the command and code.html all use this one file, so it imports only Python's own library. As a program, it
plays the file that it is given by the lines of `stepcade run --agent`.
"""

from __future__ import annotations

import contextlib
import io
import json
import math
import os
import sys
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

BUTTONS = ["left", "right", "up", "down", "primary", "secondary", "special"]
COLORS = ["yellow", "red", "green", "blue", "white"]
# A little under the 64 KiB of a note, which leaves room for an error's message.
MOST_PRINTED_BYTES = 60 * 1024
# `stepcade grade` sets this. Nobody sees marks or prints then, so no time is spent on them.
IS_GRADED = "STEPCADE_GRADING" in os.environ

MESSAGES = {
    "syntax": "{detail}",
    "threw": "{detail}",
    "missing": "there is no function named bot; begin with: def bot(state):",
    "answer": 'bot returned {detail}, but it must always return a list of buttons, such as ["primary"] or []',
    "button": "{detail} is not a button; choose from " + ", ".join(BUTTONS),
    "flood": "too much was printed in one tick; look for a print in a loop that never ends",
    "encoding": "this is not UTF-8 text; save it as plain text in UTF-8",
}


def _is_button_or_point(word: str) -> bool:
    # The game itself checks the number of x=120 or y=80.
    return word.removeprefix("+") in BUTTONS or (word.startswith(("x=", "y=")) and len(word.split()) == 1)


class BotError(Exception):
    """A bot could not be loaded, raised an exception, or gave something other than buttons."""

    def __init__(self, kind: str, detail: str = "", line: int | None = None) -> None:
        super().__init__(kind, detail, line)
        self.kind, self.detail, self.line = kind, detail, line
        self.printed = ""
        """What the bot had printed on that tick."""
        self.run: Any = None
        """The `stepcade.Run` so far, if one was being played."""

    def __str__(self) -> str:
        return (f"line {self.line}: " if self.line else "") + MESSAGES[self.kind].format(detail=self.detail)


def mark_point(x: float, y: float, color: str = "yellow") -> None:
    """Has the lab draw a point at this tick. The colours are yellow, red, green, blue and white."""
    _mark("point", [x, y], color)


def mark_line(x1: float, y1: float, x2: float, y2: float, color: str = "yellow") -> None:
    """Has the lab draw a line at this tick."""
    _mark("line", [x1, y1, x2, y2], color)


def mark_box(x: float, y: float, w: float, h: float, color: str = "yellow") -> None:
    """Has the lab draw a box at this tick, from its top left corner."""
    _mark("box", [x, y, w, h], color)


def _mark(shape: str, numbers: list[float], color: str) -> None:
    if color not in COLORS:
        raise ValueError(f"{color!r} is not a colour; choose from {', '.join(COLORS)}")
    # A thing that is endlessly far away is simply not drawn.
    if all(map(math.isfinite, numbers)) and not IS_GRADED:
        # The line is one of its own, also after a print(..., end="").
        start = "\n" if isinstance(sys.stdout, _Printed) and sys.stdout.is_mid_line else ""
        print(f"{start}@{shape}", *(f"{number:.1f}".removesuffix(".0") for number in numbers), color)


class _Flood(BaseException):
    """Not an Exception, so that a student's `except Exception` does not swallow it."""


class _Printed(io.StringIO):
    size = 0
    is_mid_line = False
    is_in_mark = False
    terminal: TextIO | None = None
    """Where words also show, and at once: a bot that is stuck in a loop never gets to hand them over."""

    def write(self, text: str) -> int:
        self.size += len(text.encode(errors="replace"))
        if self.size > MOST_PRINTED_BYTES:
            raise _Flood
        for piece in text.splitlines(keepends=True):
            if not self.is_mid_line:
                self.is_in_mark = piece.split(" ")[0] in ("@point", "@line", "@box")
            self.is_mid_line = not piece.endswith("\n")
            self._show(piece)
        return super().write(text)

    def end_line(self) -> None:
        """After a print(..., end=""), what comes next on the terminal gets a line of its own."""
        if self.is_mid_line:
            self._show("\n")

    def _show(self, text: str) -> None:
        if self.terminal and not self.is_in_mark:
            print(text, end="", file=self.terminal, flush=True)


class Bot:
    def __init__(self, function: Callable[[Any], object], file_name: str | None = None) -> None:
        self._function = function
        self._file_name = file_name or getattr(getattr(function, "__code__", None), "co_filename", None)
        self._printed = _Printed()

    @staticmethod
    def from_file(path: str | os.PathLike[str]) -> Bot:
        # Only a comment is likely to be in another encoding, and that does no harm.
        source = Path(path).read_text("utf-8-sig", errors="replace")
        # As under `python bot.py`, it may import the files beside it.
        folder = str(Path(path).resolve().parent)
        if folder not in sys.path:
            sys.path.insert(0, folder)
        return Bot.from_source(source, str(path))

    @staticmethod
    def from_source(source: str, file_name: str) -> Bot:
        """Each call makes the file's variables new."""
        if "\0" in source:
            raise BotError("encoding")
        module = sys.modules["bot"] = types.ModuleType("bot")
        names = vars(module)
        names.update(__file__=file_name, mark_point=mark_point, mark_line=mark_line, mark_box=mark_box)
        bot = Bot(lambda state: names["bot"](state), file_name)
        bot._guarded(lambda: exec(compile(source, file_name, "exec", dont_inherit=True), names))
        if not callable(names.get("bot")):
            raise bot._failed("missing")
        return bot

    def ask(self, state: object) -> tuple[list[str], str]:
        """The buttons for this state, and all that was printed since the last answer."""
        answer = self._guarded(lambda: self._function(state))
        if not isinstance(answer, (list, tuple, set)):
            raise self._failed("answer", repr(answer)[:60])
        for button in answer:
            if not isinstance(button, str) or not _is_button_or_point(button.lower()):
                raise self._failed("button", repr(button)[:60])
        return list(answer), self._take_printed()

    def _take_printed(self) -> str:
        printed, self._printed = self._printed, _Printed()
        printed.end_line()
        return printed.getvalue()

    def _guarded(self, action: Callable[[], object]) -> object:
        # The real standard input may hold the states, and must not be read by the bot.
        outside = sys.stdin, sys.stdout
        sys.stdin, sys.stdout = io.StringIO(), self._printed
        try:
            return action()
        except _Flood as flood:
            self._take_printed()
            raise self._failed("flood", line=self._line_of(flood)) from None
        except (Exception, SystemExit) as error:
            if isinstance(error, SyntaxError) and error.filename == self._file_name:
                raise self._failed("syntax", f"{type(error).__name__}: {error.msg}", error.lineno) from error
            raise self._failed("threw", f"{type(error).__name__}: {error}"[:300], self._line_of(error)) from error
        finally:
            sys.stdin, sys.stdout = outside

    def _line_of(self, error: BaseException) -> int | None:
        """The last of the student's own lines that led to it."""
        steps = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in steps if frame.f_code.co_filename == self._file_name]
        return lines[-1] if lines else None

    def _failed(self, kind: str, detail: str = "", line: int | None = None) -> BotError:
        error = BotError(kind, detail, line)
        error.printed = self._take_printed()
        return error


def _serve(path: str) -> int:
    def send(printed: str, answer: list[str]) -> None:
        lines = printed.splitlines()
        text = "\n".join([*(f"@note {line}" for line in lines), *answer, ""])
        sys.stdout.buffer.write(text.encode(errors="replace"))
        sys.stdout.buffer.flush()

    _Printed.terminal = None if IS_GRADED else sys.stderr
    try:
        bot = Bot.from_file(path)
        for state in sys.stdin.buffer:
            buttons, printed = bot.ask(json.loads(state.decode()))
            send("" if IS_GRADED else printed, [" ".join(buttons)])
    except BotError as error:
        with contextlib.suppress(OSError):
            print(f"{path}: {error}", file=sys.stderr)
            send("\n".join([*error.printed.splitlines(), f"{path}: {error}"]), [])
        return 1
    return 0


if __name__ == "__main__":
    # Python looks for modules in this file's folder first, which is the one for all temporary files.
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[1]))
    sys.exit(_serve(sys.argv[1]))
