"""Pairs of games that differ only in what one seat cannot know, built without `resample`.

Whether two games are still alike to the seat is judged here, from their true states, and never
from what the engine shows that seat.
"""

import copy
import random

import tacta
from tacta.bots import Greedy, Random

HEAPS = ("hand", "pile", "resupply", "lost")
BLIND_EVENTS = ("drew", "overflowed", "penalty")
WAITING = ("chosen", "undrawn")
SECRET_DECISIONS = ("thin_count", "draw", "discard")


class Twins:
    def __init__(self, one, other, seat):
        self.games, self.seat = (one, other), seat
        cards = one.view(None)["cards"]
        self.backs = {key: card["type"] for key, card in cards.items()}

    @classmethod
    def dealt_anew(cls, game, seat, seed):
        """Two games at the position of `game`, with the other sides' face-down cards redealt.

        Every other pair shares its seed, so that the seat's own draws tend to stay the same.
        """
        position = game.to_position()
        position.pop("card_set", None)
        for side in position["sides"]:
            side["knowledge"], side["shown_lost"] = [], []
        redealt, luck = copy.deepcopy(position), random.Random(seed)
        cards = game.view(None)["cards"]
        for owner, side in enumerate(redealt["sides"]):
            for back in ("troop", "tactic") if owner != seat else ():
                places = [
                    (heap, index)
                    for heap in HEAPS
                    for index, card in enumerate(side[heap])
                    if cards[card]["type"] == back
                ]
                chosen = side.get("chosen")
                for card in chosen if isinstance(chosen, list) else ():  # They must stay available.
                    heap = "hand" if position["decision"] == "discard" else "pile"
                    spots = [
                        (h, index) for h, index in places if (h, side[h][index]) == (heap, card)
                    ]
                    places = [place for place in places if place not in spots[:1]]
                faces = [side[heap][index] for heap, index in places]
                luck.shuffle(faces)
                for (heap, index), face in zip(places, faces, strict=True):
                    side[heap][index] = face
        one, other = (
            tacta.Tactica.from_position(written, seed=its_seed, card_set=game.card_set)
            for written, its_seed in ((position, seed), (redealt, seed + seed % 2))
        )
        return cls(one, other, seat)

    def differ(self):
        return self.games[0].key != self.games[1].key

    def still_alike(self):
        return self._entitlement(self.games[0]) == self._entitlement(self.games[1])

    def _backs_of(self, cards):
        return sorted(self.backs[card] for card in cards)

    def _entitlement(self, game):
        """What the rules let the seat know of the position, and of the last move's blind picks."""
        position = game.to_position()
        known = [position]
        for owner, side in enumerate(position["sides"]):
            faces = sorted if owner == self.seat else self._backs_of
            for event in game.events(owner, since=max(0, game.ply - 1)):
                if event["type"] == "lost" and event["seat"] == owner:
                    # Hostages are public already, and version 2 deals ROUTED cards face down.
                    known.append((faces if position["version"] > 1 else sorted)(event["cards"]))
                elif event["type"] == "spied" and event["seat"] == owner == self.seat:
                    # Not the position's hand: the same move can end the battle and empty it.
                    known.append(sorted(event["cards"]))
                elif event["type"] in BLIND_EVENTS and event["seat"] == owner:
                    known.append(faces(event.get("cards") or filter(None, [event.get("card")])))
            for key in ("knowledge", "shown_lost", *(WAITING if owner != self.seat else ())):
                side.pop(key, None)
            side.update({heap: faces(side[heap]) for heap in HEAPS})
        return known

    def play(self, player, luck):
        """One move in both games: the same one, unless it is another side's secret."""
        one, other = self.games
        move = player.choose(one)
        if one.decision in SECRET_DECISIONS and one.to_move != self.seat:
            moves = other.legal_moves()
            lookalikes = [each for each in moves if self._outside(each) == self._outside(move)]
            other.play(luck.choice(lookalikes if lookalikes and luck.random() < 0.9 else moves))
            one.play(move)
            return
        if not other.is_legal(str(move)):
            shared = {str(each) for each in one.legal_moves()} & set(map(str, other.legal_moves()))
            move = luck.choice(sorted(shared))
        for game in self.games:
            game.play(str(move))

    def _outside(self, move):
        """How a secret move looks once it has taken effect."""
        fields = move.to_dict()
        counts = [fields.get(key) for key in ("count", "troops", "tactics")]
        return self._backs_of(fields.get("cards", [])), counts

    def check(self, thoroughly=True):
        for look in (glance, scrutiny) if thoroughly else (glance,):
            one, other = (look(game, self.seat) for game in self.games)
            for what in one:
                assert one[what] == other[what], f"{what} gives a secret away to seat {self.seat}"


def glance(game, seat):
    seen = {
        "the prompt": (game.ply, game.to_move, game.phase, game.decision, game.outcome),
        "the view": game.view(seat),
        "an event": game.events(seat, since=max(0, game.ply - 1)),
        "information_key": game.information_key(seat),
        "its position": game.to_position(seat),
        "str": (str(game), repr(game)),
    }
    if seat is not None:
        seen["the observation"] = game.observation(seat).tobytes()
    if seat is not None and seat == game.to_move:
        seen["the legal moves"] = [move.to_dict() for move in game.legal_moves()]
        seen["action_mask"] = game.action_mask().tobytes()
        seen["action_features"] = game.action_features().tobytes()
        bots = [Random(seed=1), Random(seed=1, policy="engaged"), Greedy(seed=1)]
        seen["a bot"] = [bot.choose(game) for bot in bots]
    return seen


def scrutiny(game, seat):
    view = game.view(seat)
    seen = {
        "the events": game.events(seat),
        "the picture": game.svg(seat),
        "resample": game.resample(seat, 7).to_json(),
        "a query": [game.forecast(), *(answers(game, unit["id"]) for unit in view["units"])],
    }
    if seat is not None and seat == game.to_move:
        seen["an error"] = [refusal(game, move) for move in attempts(game, view)]
    return seen


def answers(game, unit):
    targets = game.targets(unit)
    aims = [tuple(each["hex"]) if each["unit"] is None else each["unit"] for each in targets]
    return game.reach(unit), targets, [game.forecast(unit, aim) for aim in aims]


def attempts(game, view):
    """Moves of every kind, most of them illegal."""
    yield from range(game.ply % 61, game.num_actions, 61)
    yield from ["pass", "thin", "forfeit", "draw 6/0", "penalty troops", "penalty tactics"]
    for card in view["cards"]:
        verbs = ("play", "counter", "muster", "discard", "combine", "lose 1")
        yield from (f"{verb} {card}" for verb in verbs)


def refusal(game, move):
    try:
        return game.move(move)
    except tacta.IllegalMoveError as error:
        return error.code, str(error)
