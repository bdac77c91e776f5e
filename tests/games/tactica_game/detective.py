"""Every way that a side's face-down cards could lie, given all that one seat has seen."""

from collections import Counter, namedtuple
from functools import cache
from itertools import combinations

# Sorted tuples of the cards with one back. RESUPPLY is whatever is in none of them, nor face up.
World = namedtuple("World", "hand pile lost")
BLIND = {
    "drew": ("pile", "hand"),
    "thinned": ("pile", "lost"),
    "discarded": ("hand", None),
    "overflowed": ("hand", None),
}


@cache
def subsets(cards, count):
    return set(combinations(cards, count))


def minus(cards, taken):
    return tuple(sorted((Counter(cards) - Counter(taken)).elements()))


def shifted(world, cards, source, destination):
    heaps = world._asdict()
    if source:
        heaps[source] = minus(heaps[source], cards)
    if destination:
        heaps[destination] = tuple(sorted(heaps[destination] + tuple(cards)))
    return World(**heaps)


class Detective:
    """Follows the cards of `owner` with one back: "troops" or "tactics"."""

    def __init__(self, cards, back, owner):
        self.cards, self.back, self.owner = cards, back, owner
        kinds = sorted(cards[back].items())
        self.deck = tuple(card for card, values in kinds for _ in range(values["copies"]))
        self.worlds = {World((), self.deck, ())}
        self.routed = []

    def ours(self, cards):
        return tuple(sorted(card for card in cards if card in self.deck))

    def world_of(self, game):
        side = game.to_position()["sides"][self.owner]
        return World(*(self.ours(side[heap]) for heap in World._fields))

    def see(self, event):
        kind = event["type"]
        if kind == "battle_started":
            self.worlds = {World((), minus(self.deck, w.lost), w.lost) for w in self.worlds}
            self.routed = []
        elif kind == "spied":
            if event["side"] == self.owner and event["cards"]:
                self.worlds = {w for w in self.worlds if w.hand == self.ours(event["cards"])}
        elif event.get("seat") != self.owner:
            pass
        elif kind in BLIND:
            self._face_down(event[self.back], *BLIND[kind])
        elif kind == "penalty":
            self._face_down(int(event["pile"] == self.back), "pile", "lost")
        elif kind == "move" and event["kind"] in ("muster", "play", "counter"):
            self._face_up(event["notation"].split()[1:], "hand", None)
        elif kind == "combined":
            self._face_up(self.cards["combinations"][event["card"]]["cost"], "hand", None)
        elif kind == "returned":
            self._face_up(event["cards"], None, "hand")
        elif kind == "routed":
            self.routed.append(event["card"])
        elif kind == "lost" and event["cards"]:
            self._face_up(event["cards"], None, "lost")
        elif kind == "lost":
            deals = subsets(self.ours(self.routed), event[self.back])
            self.worlds = {shifted(w, cards, None, "lost") for w in self.worlds for cards in deals}

    def _face_down(self, count, source, destination):
        self.worlds = {
            shifted(world, cards, source, destination)
            for world in self.worlds
            for cards in subsets(getattr(world, source), count)
        }

    def _face_up(self, cards, source, destination):
        if cards := self.ours(cards):
            self.worlds = {
                shifted(world, cards, source, destination)
                for world in self.worlds
                if not source or not minus(cards, getattr(world, source))
            }
