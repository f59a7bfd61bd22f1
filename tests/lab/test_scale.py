import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import contextmanager

import pytest

from kitgen.cli import console
from kitgen.engine.workers import InlineExecutor
from kitgen.lab import cluster
from kitgen.lab.bench import Bench, Job
from kitgen.lab.simulation import Playing, Tally
from tests.lab.toy import Bare, toy
from tests.support import kitgen

STUDY = ("simulate", "flinch", "--games", 200, "--seed", 3, "--json", "--full")


def timeless(said):
    return json.loads(said) | {"seconds": 0}


def test_spawned_workers_give_the_same_study_as_one_core(tmp_path):
    spawning = "import multiprocessing as m; m.set_start_method('spawn'); from kitgen.cli import main; main()"
    command = [sys.executable, "-c", spawning, *map(str, STUDY), "--jobs", "2"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert timeless(ran.stdout) == timeless(kitgen(tmp_path, *STUDY, "--jobs", 1).out)


def test_only_a_few_batches_are_ever_in_flight():
    class Counting(InlineExecutor):
        flying = most = 0

        def submit(self, fn, /, *args):
            self.flying += 1
            self.most = max(self.most, self.flying)
            return super().submit(fn, *args)

    def landed(done, total):
        executor.flying -= 1

    executor, job = Counting(), Job(Playing(toy(Bare)), Tally(), 2000)
    Bench(executor, 4).run([job], landed)
    assert executor.most == 4 and job.total == Playing(toy(Bare))(range(1, 2001))


@pytest.mark.parametrize("command", [("simulate",), ("compare", "--set", "rules.hand_size=4")])
def test_a_stopped_run_gives_what_a_shorter_one_would(tmp_path, monkeypatch, command):
    def stop(self, done, total):
        if done > 20:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(console.Progress, "__call__", stop)
        ran = kitgen(tmp_path, *command, "flinch", "--games", 10**8, "--jobs", 2, "--json", status=130)
    games = json.loads(ran.out)["games"]
    assert f"first {games} of" in ran.err
    assert timeless(ran.out) == timeless(kitgen(tmp_path, *command, "flinch", "--games", games, "--json").out)


def test_a_stopped_search_gives_its_best_as_unconfirmed(tmp_path, monkeypatch):
    def stop(self, done, total):
        if done > 30:
            raise KeyboardInterrupt

    monkeypatch.setattr(console.Progress, "__call__", stop)
    args = ("tune", "flinch", "--vary", "rules.stock_size=5..9", "--games", 400, "--jobs", 1)
    assert "not confirmed" in kitgen(tmp_path, *args, status=130).out


@pytest.mark.skipif(os.name == "nt", reason="sends a signal to a process group")
def test_ctrl_c_after_the_progress_line_gives_the_results_so_far(tmp_path):
    # A shell's background job starts with SIGINT ignored, and its children would inherit that.
    heeding = "import signal as s; s.signal(s.SIGINT, s.default_int_handler); from kitgen.cli import main; main()"
    command = [sys.executable, "-c", heeding, "simulate", "flinch", "--games", "100000000", "--jobs", "2"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as run:
        next(line for line in run.stderr if " left" in line)
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=60)
    assert run.returncode == 130 and "Wins by seat" in out and "Stopped early" in err and "Traceback" not in err


def test_lost_workers_leave_the_results_so_far(tmp_path, monkeypatch):
    from concurrent.futures import BrokenExecutor

    def submit(self, fn, task, numbers):
        future = Future()
        future.set_result(fn(task, numbers)) if numbers.start == 1 else future.set_exception(BrokenExecutor())
        return future

    monkeypatch.setattr(InlineExecutor, "submit", submit)
    ran = kitgen(tmp_path, "simulate", "flinch", "--jobs", 1, "--json", status=1)
    assert json.loads(ran.out)["games"] == 1 and "workers were lost" in ran.err


def test_without_dask_the_message_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install" in kitgen(tmp_path, "simulate", "flinch", "--scheduler", "unused", status=2).err


@contextmanager
def dask(folder, *args):
    command = [sys.executable, "-m", "dask", *map(str, args), "--host", "127.0.0.1", "--no-dashboard"]
    command += ["--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def address_in(file):
    for _ in range(600):
        try:
            return json.loads(file.read_text())["address"]
        except (OSError, ValueError):
            time.sleep(0.1)
    raise AssertionError("the scheduler did not start")


def test_a_dask_cluster_gives_the_same_study_though_a_worker_is_killed(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    alone = timeless(kitgen(tmp_path, *STUDY, "--jobs", 1).out)

    def refused(address):
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "PATIENCE_SECONDS", 2)
            return kitgen(tmp_path, *STUDY, "--scheduler", address, status=2).err

    with dask(tmp_path, "scheduler", "--port", 0, "--scheduler-file", "scheduler.json"):
        address = address_in(tmp_path / "scheduler.json")
        assert "no workers" in refused(address)
        worker = ("worker", address, "--no-nanny", "--nthreads", 1)
        with dask(tmp_path, *worker) as doomed, dask(tmp_path, *worker):
            with distributed.Client(address, set_as_default=False) as client:
                client.wait_for_workers(2, timeout=90)
            killed_at = []

            def kill_one(self, done, total):
                if done > 10 and not killed_at:
                    doomed.kill()
                    killed_at.append(done)

            monkeypatch.setattr(console.Progress, "__call__", kill_one)
            assert timeless(kitgen(tmp_path, *STUDY, "--scheduler", address).out) == alone
            assert killed_at[0] < 150 and doomed.poll() is not None
    assert "No Dask scheduler answers" in refused(address)


def test_with_its_last_worker_dead_a_dask_run_gives_the_results_so_far(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 2)
    with dask(tmp_path, "scheduler", "--port", 0, "--scheduler-file", "scheduler.json"):
        address = address_in(tmp_path / "scheduler.json")
        with dask(tmp_path, "worker", address, "--no-nanny", "--nthreads", 1) as last:
            with distributed.Client(address, set_as_default=False) as client:
                client.wait_for_workers(1, timeout=90)
            monkeypatch.setattr(console.Progress, "__call__", lambda self, done, total: done > 3 and last.kill())
            ran = kitgen(tmp_path, "simulate", "flinch", "--games", 10**8, "--json", "--scheduler", address, status=1)
    assert json.loads(ran.out)["games"] > 3 and "workers were lost" in ran.err
