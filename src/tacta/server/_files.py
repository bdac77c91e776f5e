"""What a file holds that a client would start a game with."""

from typing import cast

from tacta import CardSet, FormatError
from tacta._games.match import new_dispatcher
from tacta._storage.card_set import MAX_BYTES
from tacta._storage.files import check_size
from tacta._storage.parsing import parse_json, parse_toml
from tacta.server._match import Match
from tacta.server._refusal import Refusal
from tacta.server._requests import FileRequest
from tacta.types.server import FileContents, GameName


def contents_of(file: FileRequest) -> FileContents:
    if file.cards is None:
        return cast(FileContents, Match(new_dispatcher()).ask("inspect", record=file.save))
    parse = parse_json if file.cards.lstrip("\ufeff \t\r\n").startswith("{") else parse_toml
    try:
        check_size(len(file.cards), MAX_BYTES, "card set")
        cards = CardSet.from_dict(parse(file.cards, "card set"))
    except FormatError as error:
        raise Refusal("bad_format", str(error)) from None
    return FileContents(game=cast(GameName, cards.game), card_set=cards.to_dict())
