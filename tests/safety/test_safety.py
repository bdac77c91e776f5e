"""Misuse gets a typed error, and nothing that Python does can crash the process."""

import functools
import os
import pickle
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
from setups import SETUPS, start

import tacta

BOTH_GAMES = [name for name in SETUPS if "-" not in name]


@pytest.mark.parametrize(
    "call",
    [
        lambda game: game.play(None),
        lambda game: game.play(1.0),
        lambda game: game.play(True),
        lambda game: game.play(np.True_),
        lambda game: game.play(b"pass"),
        lambda game: game.play(game.legal_actions()),
        lambda game: game.play(),
        lambda game: game.play(1, move=1),
        lambda game: game.is_legal([1]),
        lambda game: game.move(object()),
        lambda game: game.view("0"),
        lambda game: game.observation(None),
        lambda game: game.events(0, since=1.5),
        lambda game: game.rematch(seed="7"),
        lambda game: game.save(None),
        lambda game: tacta.playouts(None, 1),
        lambda game: tacta.playouts(game, 1.0),
        lambda game: tacta.perft("game", 1),
        lambda game: tacta.from_json({}),
        lambda game: tacta.bots.Greedy().choose(None),
        lambda game: tacta.Game(),
        lambda game: type(game)(card_set=3),
        lambda game: type(game).__new__(type(game)).legal_actions(),
        lambda game: type(game).__new__(type(game)).view(0),
        lambda game: type(game).__new__(type(game)).copy(),
    ],
)
@pytest.mark.parametrize("name", BOTH_GAMES)
def test_a_wrong_type_is_a_type_error(name, call):
    with pytest.raises(TypeError):
        call(start(name, 1))


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda game: game.view(2), "seat"),
        (lambda game: game.view(-1), "seat"),
        (lambda game: game.information_key(10**5000), "seat"),
        (lambda game: game.events(0, since=-1), "since"),
        (lambda game: game.resample(0, -1), "seed"),
        (lambda game: game.rematch(seed=2**64), "seed"),
        (lambda game: tacta.playouts(game, -1), "count"),
        (lambda game: tacta.playouts(game, 1, threads=0), "threads"),
        (lambda game: tacta.playouts(game, 1, policy="best"), "policy"),
        (lambda game: tacta.perft(game, 10**6), "depth"),
        (lambda game: tacta.CardSet.builtin("chess"), "name"),
    ],
)
def test_a_wrong_value_is_an_option_error_that_names_the_argument(call, argument):
    with pytest.raises(tacta.OptionError, match=f"^{argument}: expected"):
        call(tacta.Tacta())


CORE_CLASSES = [kind for kind in vars(tacta._core).values() if isinstance(kind, type)]


@pytest.mark.parametrize("kind", [kind for kind in CORE_CLASSES if kind.__name__ != "MoveBase"])
def test_an_object_whose_init_never_ran_raises(kind):
    blank, refusals = kind.__new__(kind), set()
    for name, member in vars(kind).items():
        if name.startswith("__") or name == "_seeded" or isinstance(member, staticmethod):
            continue
        for count in range(8):
            with pytest.raises((TypeError, tacta.FormatError)) as caught:
                getattr(blank, name)(*[0] * count)
            refusals.add(str(caught.value))
    assert any("never set up" in refusal for refusal in refusals)


def test_an_object_that_another_thread_may_be_using_is_set_up_only_once():
    grid = tacta.hex.Grid([[1, 1]])
    with pytest.raises(TypeError, match="already set up"):
        grid.__init__([[5]])
    assert (grid.shape, grid.path((0, 0), (0, 1)).cost) == ((1, 2), 1)


def test_errors_are_value_errors_and_survive_pickling():
    for kind in (tacta.IllegalMoveError, tacta.FormatError, tacta.OptionError):
        assert issubclass(kind, tacta.TactaError)
        assert issubclass(kind, ValueError)
    with pytest.raises(tacta.IllegalMoveError) as caught:
        tacta.Tacta().play(move=-1)
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (twin.code, str(twin)) == ("out_of_range", str(caught.value))


def test_data_that_loops_or_explodes_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(tacta.OptionError, match="nested"):
        tacta.Tacta(decks=loop)
    for shape in [(10**12,), (10**12, 0)]:
        with pytest.raises(tacta.OptionError, match="too large"):
            tacta.Tacta(table=np.broadcast_to(1, shape))
    bomb = functools.reduce(lambda inner, _: [inner] * 100, range(8), "x")
    with pytest.raises(tacta.FormatError, match="too large"):
        tacta.CardSet.from_dict({"cards": bomb})


def test_an_argument_may_replace_the_game_that_it_is_given_to():
    game = tacta.Tacta(players=6, seed=1)

    class Meddler:
        def __index__(self):
            game.__init__(seed=2)
            return int(game.legal_actions()[0])

    game.play(Meddler())
    assert (game.players, game.ply) == (2, 1)


@pytest.mark.parametrize("name", BOTH_GAMES)
def test_one_game_used_from_several_threads_stays_consistent(name):
    game = start(name, 1)
    failures, done = [], []

    def repeat(act):
        for _ in range(300):
            try:
                done.append(act())
            except tacta.IllegalMoveError:
                pass
            except Exception as error:
                failures.append(error)

    acts = [
        lambda: game.play(tacta.bots.Random().choose(game)),
        game.undo,
        lambda: tacta.playouts(game, 2, threads=2),
        lambda: game.resample(0, 1).view(0),
    ]
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        threads = [threading.Thread(target=repeat, args=[act]) for act in acts]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert failures == []
    assert len(done) > 600
    assert tacta.from_json(game.to_json()).key == game.key


def run_python(code):
    return subprocess.Popen(
        [sys.executable, "-c", f"import tacta\n{code}"], stdout=subprocess.PIPE, text=True
    )


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize(
    "call", ["tacta.playouts(game, 10**8, threads=2)", "tacta.perft(game, 30)"]
)
def test_an_endless_call_lets_other_threads_run_and_stops_on_ctrl_c(call):
    with run_python(f"""
import threading
game = tacta.Tacta(players=6)
threading.Timer(0.3, print, ["running"], {{"flush": True}}).start()
try:
    {call}
except KeyboardInterrupt:
    print("stopped")
""") as child:
        try:
            assert child.stdout.readline() == "running\n"
            time.sleep(0.1)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=30)[0] == "stopped\n"
        finally:
            child.kill()


def test_the_interpreter_may_end_under_a_thread_that_released_the_gil():
    with run_python("""
import threading, time
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
slow = Slow()
threading.Thread(target=tacta.perft, args=(tacta.Tacta(), 30), daemon=True).start()
time.sleep(0.1)
""") as child:
        assert child.wait(timeout=60) == 0
