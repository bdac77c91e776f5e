"""Neither the interpreter's exit nor a lack of memory may end the process from within a call."""

import os
import subprocess
import sys
import textwrap

import pytest


def run(*parts):
    script = "\n".join(map(textwrap.dedent, parts))
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=300, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


# `linger` drops the GIL beneath the core's frames until the interpreter is shutting down.
AT_EXIT = """
    import sys, threading, time, types
    import tacta

    game = tacta.Tacta(seed=0)
    inside = threading.Event()

    def linger(*arguments):
        inside.set()
        while True:
            time.sleep(0.001)

    def having(name, member=linger):
        return type("Lingering", (), {name: member})()

    class Slow:
        def __del__(self, sleep=time.sleep):
            sleep(0.2)

    sys.modules["slow"] = types.ModuleType("slow")
    sys.modules["slow"].slow = Slow()
"""

PYTHON_BENEATH = {
    "translator": "tacta.IllegalMoveError.__init__ = linger; game.move('bad')",
    "finaliser": "tacta.Tacta(table=having('tolist', lambda _: having('__del__')))",
    "items": "tacta.Tacta(table=having('items', lambda _: [('a', having('__del__'))]))",
}


@pytest.mark.parametrize("call", PYTHON_BENEATH.values(), ids=PYTHON_BENEATH)
def test_the_interpreter_exits_under_python_code_that_the_core_called(call):
    start = f"""
        def work():
            {call}

        threading.Thread(target=work, daemon=True).start()
        assert inside.wait(60)
    """
    run(AT_EXIT, start)


# Each attempt is a forked child, which uses up its address space and then frees `spare` bytes.
SHORT_OF_MEMORY = """
    import ctypes, json, os, resource, threading
    import tacta
    from tacta.bots import BatchSearch, Random, Search

    game = tacta.Tactica(seed=0)
    while game.ply < 48:
        game.play(Random(seed=0, policy="engaged").choose(game))
    action, key, text = int(game.legal_actions()[0]), game.key, game.to_json()
    save = json.loads(tacta.Tacta(seed=0).resample(0, 0).to_json())
    save["past"]["seat_events"] *= 20
    told = tacta.from_json(json.dumps(save))
    env = tacta.VectorEnv(game, 512, seed=0)
    env.reset()
    actions = env.random_actions()

    def search_in_batches(threads):
        search = BatchSearch([game] * 8, iterations=20, threads=threads)
        while search.ask() is not None:
            search.tell()
        search.result()

    malloc = ctypes.CDLL(None).malloc
    malloc.restype = ctypes.c_void_p

    def attempt(call, spare):
        sizes = [2**20, 2**16, 2**12, *range(1032, 0, -16)]
        kept = bytes(spare)
        with open("/proc/self/statm") as status:
            used = int(status.read().split()[0]) * resource.getpagesize()
        before = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (used, before[1]))
        for size in sizes:
            while malloc(size):
                pass
        del kept
        try:
            call()
        except (MemoryError, tacta.OptionError) as error:
            resource.setrlimit(resource.RLIMIT_AS, before)
            assert isinstance(error, MemoryError) or "could not start" in str(error)
            assert (game.key, game.ply) == (key, 48)
            os._exit(10)
        os._exit(0)

    def sweep(call, fresh_thread, spares):
        endings = set()
        for spare in spares:
            if os.fork() == 0:
                if fresh_thread:
                    thread = threading.Thread(target=attempt, args=(call, spare))
                    thread.start()
                    thread.join()
                    os._exit(1)
                attempt(call, spare)
            endings.add(os.waitstatus_to_exitcode(os.wait()[1]))
        print(sorted(endings))
"""

needs_address_limit = pytest.mark.skipif(
    sys.platform != "linux" or "asan" in os.environ.get("LD_PRELOAD", ""),
    reason="limits the address space, of which a sanitizer needs terabytes",
)


@needs_address_limit
@pytest.mark.parametrize("fresh_thread", [False, True])
@pytest.mark.parametrize(
    "call",
    [
        "told.events(0)",
        "game.to_json()",
        "game.legal_moves()",
        "game.play(action)",
        "tacta.Tactica()",
        "env.step(actions)",
        "tacta.VectorEnv(game, 64)",
        "Search(iterations=20).analyse(game)",
        "search_in_batches(1)",
    ],
)
def test_a_call_without_memory_raises_memory_error(call, fresh_thread, monkeypatch):
    monkeypatch.setenv("MALLOC_ARENA_MAX", "1")  # A thread's own arena has 64 MB in reserve.
    spares = "[0, *(int(2 ** (power / 2)) for power in range(22, 46)), 2**25]"
    assert run(SHORT_OF_MEMORY, f"sweep(lambda: {call}, {fresh_thread}, {spares})") == "[0, 10]\n"


@needs_address_limit
@pytest.mark.parametrize(
    "call",
    [
        "tacta.playouts(game, 4, threads=2)",
        "Search(iterations=40, threads=2).analyse(game)",
        "search_in_batches(2)",
    ],
)
def test_a_worker_thread_without_memory_raises_memory_error(call):
    script = f"""
        # Its stack is kept for the next thread, which can therefore start with nothing to spare.
        thread = threading.Thread()
        thread.start()
        thread.join()
        spares = [0, *(int(2 ** (power / 4)) for power in range(44, 88)), 2**25]
        sweep(lambda: {call}, False, spares)
    """
    assert run(SHORT_OF_MEMORY, script) == "[0, 10]\n"
