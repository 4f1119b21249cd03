import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connections

from games.engine.refusal import Refusal


def race(*runners):
    """Start these together, each on its own connection. A refusal is returned as its code."""
    gate = threading.Barrier(len(runners))

    def run(runner):
        gate.wait()
        try:
            return runner()
        except Refusal as refusal:
            return refusal.code
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(runners)) as pool:
        return list(pool.map(run, runners))
