"""The published schema is current, and whole games keep to it."""

import json
import runpy
from pathlib import Path

import jsonschema
import pytest
from serving import SCHEMA_FOLDER, validate
from setups import SETUPS, random_game, snapshots, start, viewers

GENERATOR = Path(__file__).parents[2] / "tools" / "generate_schema.py"


def distinct(values):
    return {json.dumps(value): value for value in values}.values()


def test_the_published_files_are_current():
    generator = runpy.run_path(str(GENERATOR))
    schema = generator["build_schema"]()
    jsonschema.Draft202012Validator.check_schema(schema)
    advice = "run: python tools/generate_schema.py"
    assert json.loads((SCHEMA_FOLDER / "v1.json").read_text()) == schema, advice
    assert (SCHEMA_FOLDER / "v1.d.ts").read_text() == generator["build_typescript"](schema), advice


def check_game(setup, seed, positions):
    kind = SETUPS[setup][0]
    finished = random_game(setup, seed)
    for move in finished.history:
        validate(move.to_dict(), f"{kind}Move")
    for event in distinct(e for seat in viewers(finished) for e in finished.events(seat)):
        validate(event, f"{kind}Event")
    for game in snapshots(setup, seed, positions):
        validate(game.view(game.to_move), f"{kind}View")
        for move in game.legal_moves()[::7]:
            validate(move.to_dict(), f"{kind}Move")


@pytest.mark.parametrize("setup", SETUPS)
def test_every_move_and_event_of_a_game_is_valid(setup):
    check_game(setup, seed=1, positions=3)


@pytest.mark.full
@pytest.mark.parametrize("setup", SETUPS)
def test_every_view_of_a_game_is_valid(setup):
    check_game(setup, seed=2, positions=10**6)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda view: view.pop("phase"),
        lambda view: view.update(seed="7"),
        lambda view: view.update(variant="slow"),
        lambda view: view["cards"][0]["pose"].update(x="0"),
    ],
)
def test_the_schema_refuses_a_spoilt_view(spoil):
    view = start("tacta", 0).view(0)
    spoil(view)
    with pytest.raises(jsonschema.ValidationError):
        validate(view, "TactaView")


def test_the_server_publishes_it_and_openapi_refers_to_it(http):
    for served, name in (("schema.json", "v1.json"), ("schema.d.ts", "v1.d.ts")):
        assert http.get(f"/v1/{served}").content == (SCHEMA_FOLDER / name).read_bytes()
    response = http.get("/openapi.json")
    named = {part.partition('"')[0] for part in response.text.split("#/components/schemas/")[1:]}
    assert {"GameState", "MoveRequest", "TacticaView"} <= named
    assert named <= response.json()["components"]["schemas"].keys()
