"""Real Dask processes, on the loopback interface alone."""

import json
import shutil
import socket
import threading
from importlib.metadata import version
from subprocess import DEVNULL, PIPE

import pytest

from tavoliere.lab import cluster
from tavoliere_cli import main

distributed = pytest.importorskip("distributed")

# Dask finds a machine's address by aiming a socket at a public one, unless it is told the host.
DASK = """
import sys
def stay_here(event, details):
    if event in ("socket.connect", "socket.bind") and details[1][0] != "127.0.0.1":
        raise OSError(f"not on loopback: {details[1]}")
sys.addaudithook(stay_here)
from dask.__main__ import main
main()
"""
LOCAL = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
TOY = "toy --players @random,@greedy"


@pytest.fixture(scope="module")
def client(launch, until, toy_folder, tmp_path_factory):
    file = tmp_path_factory.mktemp("dask") / "scheduler.json"
    arguments = ("scheduler", *LOCAL, "--port", 0, "--scheduler-file", file)
    launch("-c", DASK, *arguments, path=toy_folder, stderr=DEVNULL)
    until(lambda: file.exists() and file.read_text().endswith("}"))
    with distributed.Client(json.loads(file.read_text())["address"]) as client:
        yield client


@pytest.fixture
def hire(client, launch, until, tmp_path_factory):
    """Start a worker for each folder of plugins. They leave at the end of the test."""
    hired = []

    def run(*folders):
        arguments = ("worker", client.scheduler.address, *LOCAL, "--no-nanny", "--nthreads", 1)
        how = {"cwd": tmp_path_factory.mktemp("worker"), "stderr": DEVNULL}
        hired.extend(launch("-c", DASK, *arguments, path=folder, **how) for folder in folders)
        until(lambda: len(client.nthreads()) == len(hired))
        return hired

    yield run
    for worker in hired:
        worker.kill()
    until(lambda: not client.nthreads())


@pytest.fixture
def there(client):
    return f"--cluster={client.scheduler.address}"


def test_a_cluster_gives_the_text_that_one_core_does_even_if_a_worker_is_killed(
    hire, there, simulate, launch, until, toy_folder, tmp_path, home
):
    workers = hire(toy_folder, toy_folder)
    # The workers started with another data folder, so only this process can find the variant.
    variants = tmp_path / "elsewhere"
    variants.mkdir()
    (variants / "mine.toml").write_text('extends = "galaxy"\n[options]\ntableau_size = 5\n')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TAVOLIERE_HOME", str(variants))
        line = "mine --players @smart,@random --games 6 --sweep consume=chained,independent --json"
        assert simulate(line, there) == simulate(line, "--jobs=1")

    trace = tmp_path / "trace"
    trace.mkdir()
    line = f"{TOY} --games 200 --set pause=3 --set on_six=crash --set trace={trace} --json"
    run = launch("-m", "tavoliere_cli", "simulate", *line.split(), there, stdout=PIPE, stderr=PIPE)
    until((trace / str(workers[0].pid)).exists)
    workers[0].kill()
    assert run.poll() is None
    out, err = run.communicate(timeout=90)
    assert (run.returncode, out) == simulate(line, "--jobs=1")[:2], err


def test_every_unfit_worker_is_named_with_its_fault(
    hire, there, client, simulate, toy_folder, tmp_path
):
    bare, older, edited, broken = (tmp_path / name for name in "abcd")
    for folder in (older, edited, broken):
        shutil.copytree(toy_folder, folder)
    record = older / "tavoliere-0.0.1.dist-info"
    shutil.copytree(toy_folder / "toy-1.dist-info", record)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: tavoliere\nVersion: 0.0.1\n")
    with (edited / "tavoliere_toy.py").open("a") as source:
        source.write("EDITED = True\n")
    (broken / "tavoliere.py").write_text("raise ImportError('not installed')\n")
    hire(bare, older, edited, broken)

    status, out, err = simulate(TOY, there)
    assert (status, out) == (2, "")
    assert all(worker in err for worker in client.nthreads())
    assert "It lacks the plugin that provides @greedy, toy." in err
    assert f"It has Tavoliere 0.0.1, and this machine has {version('tavoliere')}." in err
    assert "It has another version of tavoliere_toy." in err
    assert "It cannot load Tavoliere (ImportError('not installed'))." in err


def test_a_worker_that_joins_late_is_checked_too(hire, there, simulate, tmp_path):
    late = threading.Thread(target=hire, args=[tmp_path])
    late.start()
    status, _out, err = simulate(TOY, there)
    late.join()
    assert status == 2
    assert "has no workers" in err
    assert "It lacks the plugin" in err


def test_an_address_where_nobody_listens_is_reported(simulate, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _out, err = simulate(TOY, f"--cluster=tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert status == 2
    assert "No Dask scheduler answers" in err


def test_balance_gives_on_a_cluster_what_it_does_on_one_core(hire, there, toy, toy_folder, capsys):
    hire(toy_folder)
    line = f"balance {TOY} --target score=12 --vary rounds=1..3 --vary bonus=0,2 --games 24 --json"
    outputs = []
    for where in (there, "--jobs=1"):
        assert main([*line.split(), where]) == 0
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
