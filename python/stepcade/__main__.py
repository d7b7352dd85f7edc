"""The `stepcade` command, which is also `python -m stepcade`."""

import os
import signal
import sys

from . import _native
from ._lab import default_site


def main() -> None:
    # Python would act on Ctrl+C only once the command has finished.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # So a bot.py has the libraries that were installed beside this package.
    os.environ.setdefault("STEPCADE_PYTHON", sys.executable)
    os.environ["STEPCADE_SITE"] = default_site()
    sys.exit(_native.command(["stepcade", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
