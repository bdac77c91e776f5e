"""A save as JSON text, within the limits."""

from __future__ import annotations

import json
from typing import Any

from tacta import _core
from tacta._base.errors import FormatError
from tacta._storage.files import check_size
from tacta._storage.parsing import parse_json

MAX_SAVE_BYTES = 32 * 1024 * 1024
# Text this short is within every limit of size: the converter weighs a character at 21 at most.
_SURELY_READABLE = 1_000_000
_SURELY_FEW_KEYS = 32


def read_save(text: str, source: str) -> _core.GameBase:
    loaded = _core.GameBase()
    loaded._read_save(parse_json(text, source))
    return loaded


def readable_text(save: dict[str, Any]) -> str:
    text = json.dumps(save, ensure_ascii=False)
    # The game's own events have few keys, but a loaded one can gain its index past their limit.
    told = save.get("past", {})
    events = told.get("seat_events", []) + told.get("public_events", [])
    if len(text) > _SURELY_READABLE or max(map(len, events), default=0) > _SURELY_FEW_KEYS:
        try:
            check_size(len(f"{text}\n".encode()), MAX_SAVE_BYTES, "save")  # As a file holds it.
            read_save(text, "save")
        except FormatError as error:
            raise FormatError(f"this game cannot be saved, as it would not load: {error}") from None
    return text
