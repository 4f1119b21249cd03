"""A thinker: it calls each function that it is sent, until its parent's pipe closes."""

import logging
import os
import pickle
import signal
import sys
from contextlib import suppress
from importlib import import_module


def main() -> None:
    # Ctrl+C reaches every process of the terminal, and the parent has its own way to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    # Now, so that the first bot is not kept waiting.
    import_module("games.engine.recall")
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            function, arguments = pickle.load(sys.stdin.buffer)
            answer = pickle.dumps(function(*arguments))
            try:
                answers.write(answer)
                answers.flush()
            except OSError:
                # The parent has gone. On Windows that is no BrokenPipeError.
                break
    # Python's last flush would fail over a closed pipe again.
    os._exit(0)


main()
