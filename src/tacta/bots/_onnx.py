"""A network from an ONNX file. bindings/js/src/onnx.ts makes the same checks."""

from __future__ import annotations

import functools
import hashlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from tacta._base.errors import FormatError, OptionError
from tacta._base.extras import needs_extra
from tacta._storage.files import PathLike, read_bytes
from tacta.bots._batch import Leaves

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# Each tensor's type and dimensions, for `n` positions with `m` moves in all.
_INPUTS = {
    "observations": ("float32", ("n", "cells")),
    "features": ("float32", ("m", "features")),
    "rows": ("int64", ("m",)),
}
_OUTPUTS = {"logits": ("float32", ("m",)), "values": ("float32", ("n",))}
_TYPE_NAMES = {"float": "float32", "double": "float64"}
_MAX_BYTES = 2**31 - 1  # Of any protocol buffer.
_MAX_VALUE = 1.001  # A runtime's tanh may overshoot.
_ONLY_FATAL = 4  # A level of logging. Lesser errors are raised.
_WEIGHTS_FOLDER = "session.model_external_initializers_file_folder_path"


class OnnxNetwork:
    """A `network` for `Search`, or to answer a `BatchSearch`, from a file. It needs `tacta[onnx]`.

    For `n` positions with `m` moves in all, the model takes any of `observations` `(n, cells)` and
    `features` `(m, features)` as float32, and `rows` `(m,)` as int64. It gives `logits` `(m,)`,
    `values` `(n,)` from -1 to 1, or both. The built-in judgement supplies what it leaves out.

    The file is read once, and a pickle holds the model. Threads may share one.
    """

    __module__ = "tacta.bots"

    def __init__(self, path: PathLike) -> None:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"path: expected a file's path, got {type(path).__name__}")
        self.__setstate__((Path(path).name, read_bytes(path, _MAX_BYTES)))

    def __call__(
        self, leaves: Leaves
    ) -> tuple[NDArray[np.float32] | None, NDArray[np.float32] | None]:
        """The priors and values, as `BatchSearch.tell` takes them."""
        import numpy as np

        if not isinstance(leaves, Leaves):
            raise TypeError(f"leaves: expected Leaves, got {type(leaves).__name__}")
        outputs = self._run(leaves)
        sizes = {"logits": len(leaves.choices.rows), "values": len(leaves)}
        for name, array in outputs.items():
            if array.shape != (sizes[name],):
                wanted = f"{_shown(_OUTPUTS[name][1])} = {_shown([sizes[name]])}"
                raise self._misfit(f"expected {name} of shape {wanted}, got {_shown(array.shape)}")
        priors, values = None, outputs.get("values")
        if (logits := outputs.get("logits")) is not None:
            if (wrong := logits[~np.isfinite(logits)]).size:
                raise self._misfit(f"expected finite logits, got {wrong[0]:g}")
            # In doubles, so that JavaScript rounds to the same priors.
            priors = leaves.choices.softmax(logits.astype(np.float64))
        if values is not None:
            if (wrong := values[~(abs(values) <= _MAX_VALUE)]).size:
                raise self._misfit(f"expected values from -1 to 1, got {wrong[0]:g}")
            values = values.clip(-1, 1)
        return priors, values

    def _run(self, leaves: Leaves) -> dict[str, NDArray[Any]]:
        choices, feeds = leaves.choices, {}
        arrays: dict[str, NDArray[Any]] = {
            "observations": leaves.observations,
            "features": choices.features,
            "rows": choices.rows,
        }
        for name, shape in self._inputs.items():
            kind, (count, *_) = _INPUTS[name]
            array = feeds[name] = arrays[name].astype(kind, copy=False)
            if len(shape) == 2 and isinstance(shape[1], int) and shape[1] != array.shape[1]:
                raise self._misfit(
                    f"expected {name} of shape ({count}, {array.shape[1]}), got ({count}, "
                    f"{shape[1]}): the model is for another game, or other options or cards"
                )
        try:
            return dict(zip(self._outputs, self._session.run(self._outputs, feeds), strict=True))
        except Exception as error:  # onnxruntime's errors have no base of their own.
            fed = ", ".join(f"{name} {_shown(array.shape)}" for name, array in feeds.items())
            raise self._misfit(f"expected a model that runs on {fed}: {error}") from error

    def _misfit(self, words: str) -> OptionError:
        return OptionError(f"{self._file}: {words}")

    def __getstate__(self) -> tuple[str, bytes]:
        return self._file, self._model

    def __setstate__(self, state: tuple[str, bytes]) -> None:
        self._file, self._model = state
        self._session, digest = _opened(self._file, self._model)
        self._inputs = _checked(self._file, "inputs", self._session.get_inputs(), _INPUTS)
        self._outputs = [*_checked(self._file, "outputs", self._session.get_outputs(), _OUTPUTS)]
        self.__name__ = f"{self._file}@{digest}"  # `Search` shows it, and so the arena stores it.

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<OnnxNetwork: {self.__name__}>"


@functools.lru_cache(maxsize=4)  # A worker unpickles the same few for game after game.
def _opened(file: str, model: bytes) -> tuple[Any, str]:
    """A session, and the start of the model's hash."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # It counts only before the first import.
    with needs_extra("onnx", "OnnxNetwork"):
        import onnxruntime

    if os.environ["ORT_DISABLE_TELEMETRY"] == "1":
        onnxruntime.disable_telemetry_events()  # For an earlier import, and for Windows's own.
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _ONLY_FATAL
    options.intra_op_num_threads = 1  # Batches are small, and the arena has a process a core.
    # Else it looks in the working folder for weights that no pickle or hash would include.
    options.add_session_config_entry(_WEIGHTS_FOLDER, os.devnull)
    try:
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    except Exception as error:
        words = f"expected an ONNX model with its weights in the one file: {error}"
        raise FormatError(f"{file}: {words}") from error
    return session, hashlib.sha256(model).hexdigest()[:8]


def _checked(
    file: str, side: str, tensors: Sequence[Any], known: Mapping[str, tuple[str, tuple[str, ...]]]
) -> dict[str, list[int | str | None]]:
    """The shape that the model declares for each tensor; empty if it declares none."""
    shapes = {tensor.name: tensor.shape for tensor in tensors}
    if not shapes or shapes.keys() - known.keys():
        found = ", ".join(shapes) or "none"
        raise FormatError(f"{file}: expected {side} among {', '.join(known)}; got {found}")
    for tensor in tensors:
        name, shape, (kind, wanted) = tensor.name, tensor.shape, known[tensor.name]
        given = tensor.type.removeprefix("tensor(").removesuffix(")")
        if (given := _TYPE_NAMES.get(given, given)) != kind:
            raise FormatError(f"{file}: expected {name} of type {kind}, got {given}")
        if shape and (len(shape) != len(wanted) or isinstance(shape[0], int)):
            raise FormatError(
                f"{file}: expected {name} of shape {_shown(wanted)} for any {wanted[0]}, "
                f"got {_shown(shape)}"
            )
    return shapes


def _shown(shape: Sequence[object]) -> str:
    sides = ["?" if side is None else str(side) for side in shape]
    return f"({', '.join(sides)}{',' * (len(sides) == 1)})"
