"""Processes that do the work of requests.

A thread cannot be stopped, and would hold the interpreter's lock against the event loop. A process has its own
lock, and can be killed when its time is up. There are more of them than cores, so that a quick request shares a
core with slow ones instead of waiting behind them.
"""

import asyncio
import multiprocessing
import signal
import sys
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue

from letterloom.web.replies import Reply, refusal

Job = Callable[[], Reply]
"""It is sent to another process, so it must be a module's function or a `partial` of one."""

_WORKERS = 6
_READY = 2  # started with the server; the others start when they are first needed
_WAIT_SECONDS = 15
_START_SECONDS = 60


def _work(pipe: Connection, prepare: Callable[[], None]) -> None:
    """Do each job that arrives, until the server goes away."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's to handle
    prepare()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            job = pipe.recv()
            try:
                reply = job()
            except Exception:
                traceback.print_exc()
                reply = refusal(500, "Letterloom went wrong. Its terminal has the details.")
            pipe.send(reply)


def _start_deaf(process: BaseProcess) -> None:
    """Start a process with Ctrl-C blocked, so that one during its imports prints no traceback."""
    if sys.platform == "win32":
        process.start()
        return
    resource_tracker.ensure_running()  # starting this would unblock the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Worker:
    """One process, started when wanted and replaced when killed."""

    def __init__(self, prepare: Callable[[], None]) -> None:
        """Start nothing yet."""
        self._prepare = prepare
        self._process: BaseProcess | None = None

    def start(self) -> None:
        """Start the process unless it is running. It is spawned, since forking a server's threads is not safe."""
        if self._process and self._process.is_alive():
            return
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs, self._prepare), daemon=True)
        _start_deaf(process)
        theirs.close()
        self._process, self._is_ready = process, False

    def do(self, job: Job, seconds: float) -> Reply:
        """The job's reply, or a refusal if it runs over. Starting up does not count against it."""
        self.start()
        try:
            if not self._is_ready:
                self._receive(_START_SECONDS)
                self._is_ready = True
            self._pipe.send(job)
            return self._receive(seconds)
        except TimeoutError:
            fault = f"This takes over {seconds:g} seconds, which is the limit here."
            reply = refusal(413, f"{fault} Ask for less, or use the letterloom command, which has no time limit.")
        except (EOFError, OSError):
            reply = refusal(500, "The work stopped before it was done, perhaps for want of memory.")
        self.stop()
        return reply

    def stop(self) -> None:
        """Kill the process, whatever it is doing."""
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def _receive(self, seconds: float) -> Reply:
        """The next thing that the process sends, if it comes in time."""
        if not self._pipe.poll(seconds):
            raise TimeoutError
        reply: Reply = self._pipe.recv()
        return reply


class Workers:
    """The pool. Each busy worker has a thread that waits on it."""

    def __init__(self, prepare: Callable[[], None]) -> None:
        """Start the first workers. Each calls `prepare` before its first job."""
        self._all = [_Worker(prepare) for _ in range(_WORKERS)]
        self._idle: LifoQueue[_Worker] = LifoQueue()  # the last used is the warmest
        self._threads = ThreadPoolExecutor(_WORKERS)
        for worker in self._all:
            self._idle.put(worker)
        for worker in self._all[-_READY:]:
            worker.start()

    async def do(self, job: Job, seconds: float) -> Reply:
        """A job's reply, in turn."""
        return await asyncio.wrap_future(self._threads.submit(self._do, job, seconds, time.monotonic()))

    def close(self) -> None:
        """Stop all work."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._all:
            worker.stop()

    def _do(self, job: Job, seconds: float, asked_at: float) -> Reply:
        """Lend the job a worker, unless it has waited so long that the queue is better shortened."""
        if time.monotonic() - asked_at > _WAIT_SECONDS:
            return refusal(503, "Letterloom is busy. Try again in a moment.")
        worker = self._idle.get()
        try:
            return worker.do(job, seconds)
        finally:
            self._idle.put(worker)
