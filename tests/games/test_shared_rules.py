"""New games reuse the tables of recent ones, and never those of another kind."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import tacta


def cards_with_walls(defence):
    data = tacta.CardSet.builtin("tactica").to_dict()
    data["rules"]["wall_def"] = defence
    return tacta.CardSet.from_dict(data)


def test_each_game_has_its_own_options_cards_and_seed():
    sets = {defence: cards_with_walls(defence) for defence in (1, 2, 6)}
    kinds = [(players, defence) for players in (2, 3, 4, 6) for defence in sets]

    def check(turn):
        players, defence = kinds[turn // 3 % len(kinds)]
        game = tacta.Tactica(players=players, card_set=sets[defence], seed=turn)
        assert (game.players, game.view(None)["walls"][0]["defence"]) == (players, defence)
        assert game.key == game.rematch(turn).key
        assert tacta.from_json(game.to_json()).card_set == sets[defence]

    with ThreadPoolExecutor(4) as threads:
        assert len(list(threads.map(check, range(150)))) == 150


def test_a_game_that_has_gone_on_does_not_change_the_next():
    first = tacta.Tacta(seed=1)
    view = first.view(0)
    first.play(first.legal_moves()[0])
    assert tacta.Tacta(seed=2).view(0) != view
    assert tacta.Tacta(seed=1).view(0) == view


def test_an_option_that_only_equals_a_good_one_is_still_refused():
    tacta.Tacta(first=1)
    with pytest.raises(TypeError):
        tacta.Tacta(first=True)
