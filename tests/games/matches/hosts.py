"""Each way in to a match, as a function of a request's name and parameters."""

import json
import subprocess
import sys
from contextlib import contextmanager

from games.matches.node_host import node_command
from games.matches.server_host import server
from games.matches.site_host import ASK, site_page

import tacta


class Refused(Exception):
    """Its text is the server's code."""


@contextmanager
def over_lines(*command):
    """A program that speaks JSON-RPC, a message a line."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:

        def ask(method, **params):
            request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            print(json.dumps(request), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            if "error" in reply:
                raise Refused(reply["error"]["data"]["code"])
            return reply["result"]

        yield ask
    assert process.returncode == 0


def engine(request):
    return over_lines(sys.executable, "-m", "tacta", "engine")


def node(request):
    return over_lines(*node_command())


@contextmanager
def site(request):
    def ask(method, **params):
        result, code = json.loads(page.evaluate(ASK, json.dumps([method, params])))
        if code:
            raise Refused(code)
        return result

    with site_page() as page:
        yield ask


@contextmanager
def python(request):
    match = None

    def begin(game=None, options=(), resume=None, bots=None, **more):
        if resume is not None:
            return tacta.Match.resume(resume, bots=bots)
        options = {key: int(it) if key == "seed" else it for key, it in dict(options).items()}
        return tacta.Match(getattr(tacta, game.title())(**options), bots=bots, **more)

    def ask(method, **params):
        nonlocal match
        try:
            if method == "new":
                match = begin(**params)
                return match.state()
            if method == "record":
                return match.record()
            if method in ("play", "take_back"):
                params.pop("ply", None)
                params = {key.replace("action", "move"): it for key, it in params.items()}
            return getattr(match, {"name": "rename"}.get(method, method))(**params)
        except tacta.MatchError as error:
            raise Refused(error.code) from None
        except tacta.IllegalMoveError:
            raise Refused("illegal_move") from None
        except (tacta.OptionError, tacta.FormatError, TypeError):
            raise Refused("bad_option" if method == "new" else "bad_request") from None

    yield ask


HOSTS = [python, engine, server, node, site]
