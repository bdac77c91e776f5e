"""A network from an ONNX file."""

import copy
import multiprocessing
import os
import pickle
import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import onnx
import pytest
from onnx_models import FAULTS, GAMES, constant, linear, weights_for

import tacta
from tacta import FormatError, OptionError
from tacta.bots import BatchSearch, OnnxNetwork, Random, Search

TACTA = GAMES["tacta"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.onnx"


@pytest.fixture
def load(path):
    def load(model):
        path.write_bytes(model)
        return OnnxNetwork(path)

    return load


def first_leaves(game=TACTA):
    return BatchSearch([game], iterations=8).ask()


@pytest.mark.parametrize("name", GAMES)
def test_it_answers_a_batch_as_numpy_does(load, name):
    network, (see, move) = load(linear(GAMES[name])), weights_for(GAMES[name], 0)
    search = BatchSearch([GAMES[name].rematch(seed) for seed in range(5)], iterations=8, seed=1)
    while (leaves := search.ask()) is not None:
        priors, values = network(leaves)
        choices = leaves.choices
        assert values == pytest.approx((leaves.observations @ see).clip(-1, 1))
        logits = np.floor(choices.features) @ move * values[choices.rows]
        assert priors == pytest.approx(choices.softmax(logits), rel=1e-4)
        search.tell(priors, values)
    assert len(search.result().actions) == 5


@pytest.mark.parametrize("output", ["logits", "values"])
def test_a_missing_output_is_left_to_the_built_in_judgement(load, output):
    network = load(linear(TACTA, outputs=[output]))
    priors, values = network(first_leaves())
    assert (priors is not None, values is not None) == (output == "logits", output == "values")
    assert TACTA.is_legal(Search(network=network, iterations=8).choose(TACTA))


def test_a_value_just_over_one_is_rounding(load):
    assert load(constant("values", 1.000001))(first_leaves())[1].tolist() == [1]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_model_is_told_what_was_expected(load, fault, capfd):
    model, error = FAULTS[fault]
    kind, words = error.split(": ", 1)
    with pytest.raises(getattr(tacta, kind), match=re.escape(f"model.onnx: {words}")):
        Search(network=load(model), iterations=8).choose(TACTA)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("content", [b"", b"<html>", linear(TACTA)[:500]], ids=len)
def test_a_damaged_file_is_refused(load, content, capfd):
    with pytest.raises(FormatError, match=r"model\.onnx: expected an ONNX model"):
        load(content)
    assert capfd.readouterr() == ("", "")


def test_weights_in_a_second_file_are_refused(path, monkeypatch):
    monkeypatch.chdir(path.parent)  # Even where the runtime would find them.
    onnx.save(onnx.load_from_string(linear(TACTA)), path, save_as_external_data=True)
    with pytest.raises(FormatError, match="with its weights in the one file"):
        OnnxNetwork(path)


def test_wrong_arguments_are_named(path, load):
    with pytest.raises(FileNotFoundError, match=r"model\.onnx"):
        OnnxNetwork(path)
    with pytest.raises(TypeError, match="path: expected a file's path, got bytes"):
        OnnxNetwork(linear(TACTA))
    with pytest.raises(TypeError, match="leaves: expected Leaves, got Tacta"):
        load(linear(TACTA))(TACTA)


def test_copies_need_no_file(path, load):
    network, leaves = load(linear(TACTA)), first_leaves()
    path.unlink()
    assert copy.deepcopy(network) is network
    twin = pickle.loads(pickle.dumps(network))
    assert repr(twin) == repr(network)
    assert all(map(np.array_equal, twin(leaves), network(leaves)))


def test_threads_share_one(load):
    bot = Search(network=load(linear(TACTA)), iterations=64, seed=1)
    games = [TACTA.rematch(seed) for seed in range(24)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.choose, games)) == list(map(bot.choose, games))


def test_its_name_follows_the_model(load):
    one, same, other = (repr(Search(network=load(linear(TACTA, seed)))) for seed in (0, 0, 1))
    assert one == same != other
    assert re.search(r"network=model\.onnx@[0-9a-f]{8},", one)


def test_the_arena_sends_it_to_workers_and_notices_a_change(load, tmp_path):
    def play(seed, games, **more):
        bots = {"mine": Search(network=load(linear(TACTA, seed)), iterations=8), "other": Random()}
        file = tmp_path / "games.jsonl"
        return tacta.arena.play(tacta.Tacta(), bots, games=games, seed=1, path=file, **more)

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        play(0, 2, executor=pool)
    assert [record.error for record in play(0, 4).records] == [None] * 4
    with pytest.raises(OptionError, match="holds another match: it differs in bots"):
        play(1, 6)


def in_new_python(program, path):
    path.write_bytes(linear(TACTA))
    environment = {key: text for key, text in os.environ.items() if not key.startswith("ORT_")}
    command = [sys.executable, "-c", f"import os, sys, tacta.bots\n{program}", path]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_telemetry_is_off_before_the_runtime_starts(path):
    program = """
def stop_at_the_import(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        sys.exit(os.environ.get("ORT_DISABLE_TELEMETRY", "unset"))
assert "onnxruntime" not in sys.modules
sys.addaudithook(stop_at_the_import)
tacta.bots.OnnxNetwork(sys.argv[1])"""
    assert in_new_python(program, path).stderr == "1\n"


def test_without_the_runtime_it_names_the_extra(path):
    program = "sys.modules['onnxruntime'] = None; tacta.bots.OnnxNetwork(sys.argv[1])"
    assert "pip install 'tacta[onnx]'" in in_new_python(program, path).stderr
