"""A bench whose workers are those of a Dask scheduler."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version

from kitgen import __version__
from kitgen.lab.bench import Bench
from kitgen.model import Message, UsageError

PATIENCE_SECONDS = 10


@contextmanager
def cluster_bench(address: str) -> Iterator[Bench]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise UsageError(Message.of("lab.no-dask")) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its faults are told in our own words
    try:
        client = Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError, AssertionError) as fault:
        raise UsageError(Message.of("lab.no-scheduler", address=address, reason=str(fault))) from None
    with client:

        def deserted() -> bool:
            try:
                client.wait_for_workers(1, timeout=PATIENCE_SECONDS)  # time for Dask to restart one that died
            except TimeoutError:
                return True
            return False

        if deserted():
            raise UsageError(Message.of("lab.no-workers", address=address))
        # Other code would play other games from the same seed.
        installed = client.run(version, "kitgen", on_error="return")
        if odd := sorted(worker for worker, found in installed.items() if found != __version__):
            raise UsageError(Message.of("lab.other-version", workers=odd, version=__version__))
        threads = sum(client.nthreads().values())  # type: ignore[no-untyped-call]
        executor = client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        try:
            yield Bench(executor, 3 * threads, (KilledWorker, CancelledError, OSError), deserted)
        finally:
            executor.shutdown(wait=False)
