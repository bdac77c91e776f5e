"""What a file holds that a client would start a game with."""

import binascii
from typing import cast

from tacta import CardSet, FormatError
from tacta._games.match import new_dispatcher
from tacta._storage.card_set import MAX_BYTES, builtin_card_sets
from tacta._storage.files import check_size, decode
from tacta._storage.parsing import parse_json, parse_toml
from tacta.server._match import Match
from tacta.server._refusal import Refusal
from tacta.server._requests import FileRequest
from tacta.types.server import FileContents, GameName


def contents_of(file: FileRequest) -> FileContents:
    given = file.cards or file.save or ""
    try:
        content = binascii.a2b_base64(given, strict_mode=True) if file.base64 else given
    except ValueError as error:
        raise Refusal("bad_request", f"base64: {error}") from None
    try:
        return _save_in(content) if file.cards is None else _card_set_in(content)
    except FormatError as error:
        raise Refusal("bad_format", str(error)) from None


def _save_in(content: str | bytes) -> FileContents:
    text = decode(content, "save")
    contents: FileContents = Match(new_dispatcher()).ask("inspect", record=text)
    contents["resume"] = text
    return contents


def _card_set_in(content: str | bytes) -> FileContents:
    check_size(len(content), MAX_BYTES, "card set")
    text = decode(content, "card set")
    tables = (parse_json if text.lstrip().startswith("{") else parse_toml)(text, "card set")
    try:
        cards = CardSet.from_dict(tables)
    except FormatError:
        mistakes = CardSet._mistakes(tables, "card set", builtin_card_sets())
        raise FormatError("\n".join(mistakes)) from None
    return FileContents(game=cast(GameName, cards.game), card_set=cards.to_dict())
