"""The server's routes as a way in to a match."""

from contextlib import contextmanager

from serving import serving, wait_for

POSTED = {"play": "moves", "take_back": "take-back", "hand_over": "bot"}
POSTED |= {name: name for name in ("resign", "name", "snap")}


@contextmanager
def server(request):
    from games.matches.hosts import Refused  # That module imports this one.

    created = None

    def send(verb, path, seat=None, **content):
        headers = {} if seat is None else {"Authorization": f"Bearer {created['tokens'][seat]}"}
        response = http.request(verb, f"/v1/games{path}", headers=headers, **content)
        if response.is_error:
            raise Refused(response.json()["code"])
        return response.json()

    def state_once_bots_have_moved():
        state = ask("state")
        return (state["to_move"] is None or not state["setup"]["bots"][state["to_move"]]) and state

    def ask(method, seat=None, **params):
        nonlocal created
        if method == "new":
            created = send("POST", "", json=params)
            return ask("state")
        if method == "advance":
            return wait_for(state_once_bots_have_moved)
        if method in POSTED:
            return send("POST", f"/{created['id']}/{POSTED[method]}", seat, json=params)
        route = "" if method == "state" else f"/{method}"
        answer = send("GET", f"/{created['id']}{route}", seat, params=params)
        return answer["code"] if method == "code" else answer

    with serving(request.getfixturevalue("tmp_path_factory").mktemp("server")) as (_, http):
        yield ask
