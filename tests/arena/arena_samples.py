"""Results of games that were never played, with the winners that a test needs."""

import dataclasses

import tacta
from tacta.arena import Results
from tacta.arena._match import MatchPlan
from tacta.bots import Random

BLANK = tacta.arena.play(tacta.Tacta(), [Random()], games=1, progress=False).records[0]


def match_of(names, players=2, game=None, **terms):
    return MatchPlan(game or tacta.Tacta(players=players), dict.fromkeys(names, ""), 0, **terms)


def record_of(match, number, winners):
    changes = {"number": number, "deal": match.deal_of(number), "bots": match.seating(number)}
    return dataclasses.replace(BLANK, winners=tuple(winners), **changes)


def results_of(winners, names="ab", players=2, **terms):
    """A match whose games were won by these bots; "" is a draw."""
    match, records = match_of(names, players, **terms), []
    for number, won in enumerate(winners):
        seats = (seat for seat, name in enumerate(match.seating(number)) if name in won)
        records.append(record_of(match, number, seats))
    return Results(match, records)
