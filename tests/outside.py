"""Outside bots that behave and misbehave, and a way to see which are still running."""

import sys
import time

import psutil

from tacta.bots import External

PREAMBLE = """
import json, os, subprocess, sys, time
def answer(request, move=None):
    move = move or request["params"]["moves"][0]["notation"]
    print(json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": {"move": move}}), flush=True)
requests = map(json.loads, sys.stdin)
"""
FIRST_MOVE = "for request in requests: answer(request)"
NOTE = "print('last words', file=sys.stderr, flush=True)\n"
CHILD = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)', sys.argv[1]])\n"
STALL = CHILD + "next(requests); open(sys.argv[1], 'w'); time.sleep(99)"


def command(script, mark=""):
    """`mark` is its argument, by which `survivors` finds it."""
    return [sys.executable, "-S", "-c", PREAMBLE + script, str(mark)]


def program(script, mark="", **options):
    return External(command(script, mark), **options)


def running(mark):
    everyone = psutil.process_iter(["cmdline"])
    return [one for one in everyone if (one.info["cmdline"] or [""])[-1] == str(mark)]


def survivors(mark):
    """A killed process takes a moment to go."""
    deadline = time.monotonic() + 10
    while (found := running(mark)) and time.monotonic() < deadline:
        time.sleep(0.02)
    return found
