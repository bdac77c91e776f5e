"""Neither the interpreter's exit nor too large a request may end the process from within a call."""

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


@pytest.mark.skipif(
    sys.platform != "linux" or "asan" in os.environ.get("LD_PRELOAD", ""),
    reason="limits the address space, of which a sanitizer needs terabytes",
)
@pytest.mark.parametrize("call", ["tacta.VectorEnv(game, 200_000)", "tacta.playouts(game, 10**8)"])
def test_a_call_that_needs_too_much_memory_raises_memory_error(call):
    script = f"""
        import resource, tacta

        game = tacta.Tacta(seed=0)
        with open("/proc/self/statm") as status:
            room = int(status.read().split()[0]) * resource.getpagesize() + 2**27
        resource.setrlimit(resource.RLIMIT_AS, (room, room))
        try:
            {call}
        except MemoryError:
            print(len(tacta.playouts(game, 3).returns))
    """
    assert run(script) == "3\n"
