"""Nothing that a user does to a VectorEnv crashes, hangs or leaks."""

import gc
import os
import subprocess
import sys
import textwrap
import threading

import numpy as np
import pytest
from learning.learning_setups import both_games, new_game

import tacta

PRELUDE = """
import os, signal, threading, time
import numpy as np
import tacta

def started(count=256, threads=3):
    env = tacta.VectorEnv(tacta.Tacta(), count, seed=0, threads=threads)
    env.reset()
    return env

def advance(env, steps):
    for _ in range(steps):
        env.step(env.batch.masks.argmax(axis=1))
    return env.batch.observations
"""

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and POSIX signals")


def output_of(script):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout.strip()


def test_the_arrays_outlive_the_environment():
    env = tacta.VectorEnv(tacta.Tacta(), 512, seed=0, threads=2)
    masks = env.reset().masks
    expected = masks.copy()
    env.close()
    del env
    gc.collect()
    assert np.array_equal(masks, expected)


def test_changing_the_arrays_does_not_change_the_games():
    plain, abused = (tacta.VectorEnv(tacta.Tacta(), 4, seed=0) for _ in range(2))
    plain.reset()
    batch = abused.reset()
    illegal = batch.masks.argmin(axis=1)
    with pytest.raises(ValueError, match="does not own its data"):
        batch.masks.resize(10**6, refcheck=False)
    for array in (batch.masks, batch.observations, batch.final_observations):
        with pytest.raises(ValueError, match="read-only"):
            array[:] = 1
        with pytest.raises(ValueError, match="WRITEABLE"):
            array.flags.writeable = True
    batch.to_move[:] = 99
    for array in vars(abused.choices()).values():
        array[:] = -5
    batch.rewards.__setstate__(np.zeros(1).__reduce__()[2])  # Drops the array's hold on its memory.
    with pytest.raises(tacta.IllegalMoveError):
        abused.step(illegal)
    actions = plain.random_actions()
    expected = plain.step(actions)
    abused.step(actions)
    for name in ("masks", "to_move", "observations"):
        assert np.array_equal(getattr(batch, name), getattr(expected, name))
    for name, array in vars(abused.choices()).items():
        assert np.array_equal(array, getattr(plain.choices(), name))


def test_a_second_thread_is_turned_away():
    env = tacta.VectorEnv(tacta.Tacta(), 512, seed=0, threads=2)
    env.reset()
    refusals = []

    def use():
        for _ in range(20_000):
            if refusals:
                return
            try:
                env.step(env.random_actions())
            except tacta.IllegalMoveError:
                pass  # The other thread stepped in between.
            except tacta.TactaError as error:
                refusals.append(str(error))

    threads = [threading.Thread(target=use) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert set(refusals) == {"another thread is using this VectorEnv"}
    assert env.step(env.random_actions()).masks.any(axis=1).all()


@posix_only
def test_a_forked_child_can_step_or_drop_it():
    script = """
        used, dropped = started(), started()
        expected = advance(started(threads=1), 50)
        advance(used, 10)
        if os.fork() == 0:
            signal.alarm(60)
            same = np.array_equal(advance(used, 40), expected)
            del dropped
            used.close()
            os._exit(0 if same else 1)
        print(os.wait()[1], np.array_equal(advance(used, 40), expected))
    """
    assert output_of(script) == "0 True"


@posix_only
def test_ctrl_c_leaves_whole_steps():
    script = """
        env = started(2048)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for _ in range(5):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.01)
                while True:
                    env.step(env.random_actions())
            except KeyboardInterrupt:
                pass
        for _ in range(36):
            done = env.step(env.random_actions()).done
            if done.any():
                print(done.all())
    """
    assert output_of(script) == "True"


def test_the_interpreter_exits_under_a_stepping_thread():
    script = """
        idle = started()
        threading.Thread(target=advance, args=(started(), 10**9), daemon=True).start()
        time.sleep(0.05)
        print("done")
    """
    assert output_of(script) == "done"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_threads_last_as_long_as_the_environment():
    script = """
        def threads():
            time.sleep(0.05)  # A joined thread is still listed for a moment.
            return set(os.listdir("/proc/self/task"))

        before = threads()
        env = started(threads=4)
        helpers = threads() - before
        advance(env, 5)
        kept, batch = threads() - before == helpers, env.batch
        del env
        print(len(helpers), kept, threads() == before)
    """
    assert output_of(script) == f"{min(4, os.cpu_count()) - 1} True True"


@pytest.mark.full
@both_games
def test_memory_stays_flat_over_ten_million_steps(name):
    process = pytest.importorskip("psutil").Process()
    env = tacta.VectorEnv(new_game(name), 1000, seed=0, threads=2)
    env.reset()

    def resident_after(steps):
        for step in range(steps):
            env.step(env.random_actions("engaged"))
            if step % 100 == 0:
                env.legal_actions()
        return process.memory_info().rss

    warm = resident_after(500)
    assert resident_after(10_000) - warm < 2**20
