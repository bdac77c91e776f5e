"""Tiny ONNX models, sound and faulty, for the tests of every host."""

import numpy as np
from onnx import numpy_helper, parser

import tacta

GAMES = {"tacta": tacta.Tacta(seed=1), "tactica": tacta.Tactica(battles=1, seed=1)}


def model(signature, body, **weights):
    """The bytes of a model, from ONNX's own text syntax."""
    made = parser.parse_model(f'<ir_version: 8, opset_import: ["" : 17]> g {signature} {{{body}}}')
    made.graph.initializer.extend(numpy_helper.from_array(weights[key], key) for key in weights)
    return made.SerializeToString()


def weights_for(game, seed):
    """Small multiples of a power of two, so that sums in any order come out the same."""
    draw = np.random.default_rng(seed).integers
    cells, width = game.observation_shape[0], game.action_features().shape[1]
    return np.float32(draw(-2, 3, cells) / 1024), np.float32(draw(-8, 9, width) / 16)


def linear(game, seed=0, outputs=("logits", "values")):
    """It uses all three inputs."""
    see, move = weights_for(game, seed)
    declared = {"logits": "float[m] logits", "values": "float[n] values"}
    return model(
        f"(float[n, {len(see)}] observations, float[m, {len(move)}] features, int64[m] rows) "
        f"=> ({', '.join(declared[name] for name in outputs)})",
        """sums = MatMul(observations, see)  values = Clip(sums, low, high)
        whole = Floor(features)  scores = MatMul(whole, move)
        mood = Gather(values, rows)  logits = Mul(scores, mood)""",
        see=see,
        move=move,
        low=np.array(-1, np.float32),
        high=np.array(1, np.float32),
    )


def constant(output, number, source="observations"):
    """One number for each row of an input."""
    return model(
        f"(float[a, b] {source}) => (float[c] {output})",
        f"size = Shape<end = 1>({source})  {output} = Expand(number, size)",
        number=np.array(number, np.float32),
    )


def _top(given, gives="float[n] values"):
    source, output = given.split()[-1], gives.split()[-1]
    kept = int("," in gives)
    return model(
        f"({given}) => ({gives})", f"{output} = ReduceMax<axes = [1], keepdims = {kept}>({source})"
    )


_TACTA = GAMES["tacta"]
_CELLS, (_MOVES, _WIDTH) = _TACTA.observation_shape[0], _TACTA.action_features().shape

# A model, and the error that it gets at the start of a game of TACTA.
FAULTS = {
    "input": (
        _top("float[n, 5] board"),
        "FormatError: expected inputs among observations, features, rows; got board",
    ),
    "no input": (
        model("() => (float[1] values)", "values = Constant<value = float[1] {0}>()"),
        "FormatError: expected inputs among observations, features, rows; got none",
    ),
    "output": (
        _top("float[n, 5] observations", "float[n] value"),
        "FormatError: expected outputs among logits, values; got value",
    ),
    "input type": (
        _top("double[n, 5] observations", "double[n] values"),
        "FormatError: expected observations of type float32, got float64",
    ),
    "output type": (
        model("(int64[m] rows) => (int64[m] logits)", "logits = Identity(rows)"),
        "FormatError: expected logits of type float32, got int64",
    ),
    "fixed batch": (
        _top("float[1, 5] observations", "float[1] values"),
        "FormatError: expected observations of shape (n, cells) for any n, got (1, 5)",
    ),
    "rank": (
        _top("float[n, 5] observations", "float[n, 1] values"),
        "FormatError: expected values of shape (n,) for any n, got (n, 1)",
    ),
    "other game": (
        linear(GAMES["tactica"]),
        f"OptionError: expected observations of shape (n, {_CELLS}), got (n, "
        f"{GAMES['tactica'].observation_shape[0]}): the model is for another game",
    ),
    "other players": (
        linear(tacta.Tacta(players=3)),
        f"OptionError: expected observations of shape (n, {_CELLS}), got (n, ",
    ),
    "features": (
        _top("float[m, 5] features", "float[m] logits"),
        f"OptionError: expected features of shape (m, {_WIDTH}), got (m, 5)",
    ),
    "fails": (
        model(
            "(float[n, cells] observations) => (float[n] values)",
            "values = MatMul(observations, see)",
            see=np.ones(5, np.float32),
        ),
        f"OptionError: expected a model that runs on observations (1, {_CELLS}): ",
    ),
    "count": (
        constant("logits", 0),
        f"OptionError: expected logits of shape (m,) = ({_MOVES},), got (1,)",
    ),
    "NaN logits": (
        constant("logits", np.nan, "features"),
        "OptionError: expected finite logits, got nan",
    ),
    "NaN values": (
        constant("values", np.nan),
        "OptionError: expected values from -1 to 1, got nan",
    ),
    "range": (constant("values", -1.5), "OptionError: expected values from -1 to 1, got -1.5"),
}
