import json
import os
import signal
import sys
from subprocess import PIPE

import psutil
import pytest

pytestmark = [
    pytest.mark.usefixtures("toy"),
    pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals"),
]
START_METHODS = ["fork", "spawn", "forkserver"]
SCRIPT = """
import multiprocessing
from tavoliere.lab import Simulation

multiprocessing.set_start_method("{method}", force=True)
multiprocessing.set_forkserver_preload(["{preload}"])
if {guard}:
    print(Simulation("toy", players=["@random"] * 2, games=4).run(jobs=2).rows[0].games)
"""
STARTER = """
import multiprocessing, signal, sys, tavoliere_cli.simulation.progress
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts without it
multiprocessing.set_start_method(sys.argv[1])
tavoliere_cli.simulation.progress._SECONDS_BETWEEN_LINES = float(sys.argv[2])
sys.exit(tavoliere_cli.main(["simulate", *sys.argv[3:], "--json", "--jobs=2"]))
"""


@pytest.fixture
def start(launch):
    def run(method, line, progress_every="inf"):
        how = {"stdout": PIPE, "stderr": PIPE, "start_new_session": True}
        return launch("-c", STARTER, method, progress_every, *line.split(), **how)

    return run


def players(folder, count):
    """The processes that have played Toy, once there are so many."""
    found = [int(path.name) for path in folder.iterdir()]
    return [psutil.Process(pid) for pid in found] if len(found) >= count else []


def has_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def run_script(launch, folder, method, *, guarded, preload="__main__"):
    script = folder / "script.py"
    guard = '__name__ == "__main__"' if guarded else "True"
    script.write_text(SCRIPT.format(method=method, preload=preload, guard=guard))
    run = launch(script, stdout=PIPE, stderr=PIPE, cwd=folder)
    out, err = run.communicate(timeout=90)
    return run.returncode, out, err


@pytest.mark.parametrize(
    ("method", "guarded"), [("fork", False), ("spawn", True), ("forkserver", True)]
)
def test_a_script_plays_if_its_workers_do_not_run_it_again(launch, tmp_path, method, guarded):
    assert run_script(launch, tmp_path, method, guarded=guarded) == (0, "4\n", "")


@pytest.mark.parametrize(
    ("method", "preload"),
    # From Python 3.14 the fork server itself imports the script, and dies. `dies` does so on any.
    [("spawn", "__main__"), ("forkserver", "__main__"), ("forkserver", "dies")],
)
def test_a_script_without_the_guard_is_told_to_add_it(launch, tmp_path, method, preload):
    (tmp_path / "dies.py").write_text("raise SystemExit(1)")
    status, out, err = run_script(launch, tmp_path, method, guarded=False, preload=preload)
    assert (status, out) == (1, "")
    assert err.count("Traceback") == 1
    assert 'under `if __name__ == "__main__":`' in err.splitlines()[-1]


@pytest.mark.parametrize("method", START_METHODS)
def test_two_processes_give_the_text_that_one_does(start, simulate, tmp_path, method):
    cards = [f"{number},red,a,b,c,d" for number in range(1, 37)]
    heading = "number,colour,corner1,corner2,corner3,corner4"
    (tmp_path / "deck.csv").write_text("\n".join([heading, *cards]))
    (tmp_path / "mine.toml").write_text('extends = "village"\n[options]\ncards = "deck.csv"\n')
    line = f"{tmp_path}/mine.toml --players @smart,@random --games 6 --against village"
    out, err = start(method, line).communicate(timeout=90)
    assert (0, out, err) == simulate(line, "--json", "--jobs=1")


def test_a_worker_that_is_killed_changes_nothing(start, simulate, tmp_path, until):
    line = f"toy --players @random,@random --games 150 --set pause=3 --set trace={tmp_path}"
    run = start("fork", line)
    until(lambda: players(tmp_path, 1))[0].kill()
    out, err = run.communicate(timeout=90)
    assert len(list(tmp_path.iterdir())) > 2  # new processes took over
    assert (0, out, err) == simulate(line, "--json", "--jobs=1")


def test_workers_that_keep_dying_are_reported(start):
    run = start("fork", "toy --players @random --games 100 --set on_six=exit")
    assert "keep dying" in run.communicate(timeout=90)[1]
    assert run.returncode == 2


@pytest.mark.parametrize("method", START_METHODS)
def test_ctrl_c_reports_what_has_finished_and_leaves_nothing(
    start, as_json, tmp_path, until, method
):
    # Both workers end up in games that never return, after some that do.
    line = "toy --players @random,@random --set on_six=hang"
    run = start(method, f"{line} --games 1000 --set trace={tmp_path}", progress_every=0)
    assert run.stderr.readline() == "Games played: 1 of 1,000.\n"
    until(lambda: players(tmp_path, 2))
    family = psutil.Process(run.pid).children(recursive=True)
    os.killpg(run.pid, signal.SIGINT)  # as a terminal does
    out, err = run.communicate(timeout=30)
    summary = json.loads(out)
    (row,) = summary["rows"]
    assert (run.returncode, summary["interrupted"]) == (130, True)
    assert err.endswith(f"Interrupted. Games finished: {row['games']} of 1,000.\n")
    assert "Traceback" not in err
    assert row["seats"] == as_json(line, "--jobs=1", "--games", row["games"])["rows"][0]["seats"]
    until(lambda: all(map(has_gone, family)), seconds=10)


def test_workers_do_not_outlive_a_parent_that_is_killed(start, tmp_path, until):
    run = start("fork", f"toy --players @random --set on_six=hang --set trace={tmp_path}")
    workers = until(lambda: players(tmp_path, 2))
    run.kill()
    assert until(lambda: all(map(has_gone, workers)), seconds=10)
