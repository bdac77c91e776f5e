"""The arena on a real Dask cluster, all of it on 127.0.0.1."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from arena_bots import Crashing, Late, Moody, Slow

import tacta
from tacta._cli import main

distributed = pytest.importorskip("distributed", "2026.11")  # 2024.1 listens on all addresses.
psutil = pytest.importorskip("psutil")


@contextmanager
def local_client():
    # Without processes, or without a host, Dask finds its own address by aiming a socket at a
    # public one. The scheduler serves HTTP even without a dashboard.
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            processes=True,
            host="127.0.0.1",
            protocol="tcp://",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


@pytest.fixture(scope="module")
def client():
    with local_client() as client:
        yield client


def test_the_command_gives_the_same_table_on_a_cluster(client, capsys):
    line = ["arena", "--bots", "greedy", "random", "--games", "6", "--seed", "1"]
    assert main(line) == 0
    alone = capsys.readouterr().out
    assert main([*line, "--dask", client.scheduler.address]) == 0
    assert capsys.readouterr().out == alone


def test_a_cluster_checks_the_bots_of_a_file(client, tmp_path):
    def play(bot):
        options = {"games": 2, "executor": client.get_executor(), "path": tmp_path / "match.jsonl"}
        return tacta.arena.play(tacta.Tacta(variant="quick"), {"a": bot}, **options)

    assert play(Moody()).records == play(Moody()).records
    with pytest.raises(tacta.OptionError, match="the bot a has changed"):
        play(type("Moody", (), {"choose": lambda self, game: game.legal_actions()[0]})())


def test_a_cluster_stops_where_one_thread_does_and_gets_away_from_a_hanging_bot(client):
    def play(bots, **options):
        game = tacta.Tacta(variant="quick")
        return tacta.arena.play(game, bots, seed=1, progress=False, **options)

    bots, test = [tacta.bots.Greedy(), Moody()], {"games": 200, "sprt": (0, 50)}
    spread = play(bots, executor=client.get_executor(), **test)
    assert (spread.records, spread.verdict) == (play(bots, **test).records, "better")
    timed = play([Late()], games=2, move_seconds=0.1, executor=client.get_executor())
    assert [record.reason for record in timed.records] == ["timeout"] * 2


def test_a_worker_that_ends_midway_changes_nothing(client, tmp_path):
    def play(**options):
        game, bots = tacta.Tacta(variant="quick"), [Moody(), Slow()]
        return tacta.arena.play(game, bots, games=40, seed=1, progress=False, **options)

    def finished():
        return path.read_text().count("\n") - 1 if path.exists() else 0

    path = tmp_path / "match.jsonl"
    workers = [psutil.Process(pid) for pid in client.run(os.getpid).values()]
    links = [link for one in [psutil.Process(), *workers] for link in one.net_connections()]
    assert {end.ip for link in links for end in (link.laddr, link.raddr) if end} == {"127.0.0.1"}
    with ThreadPoolExecutor(1) as background:
        match = background.submit(play, executor=client.get_executor(), path=path)
        while finished() < 6 and not match.done():
            time.sleep(0.01)
        workers[0].kill()
        assert finished() < 40
        spread = match.result(timeout=120)
    assert finished() == 40
    assert spread.records == play().records


def test_a_bot_that_ends_every_worker_gives_a_typed_error(tmp_path):
    words = r"lost a worker.*kept in .*match\.jsonl"
    options = {"games": 1, "path": tmp_path / "match.jsonl", "progress": False}
    with local_client() as client, pytest.raises(tacta.TactaError, match=words):
        tacta.arena.play(tacta.Tacta(), [Crashing()], executor=client.get_executor(), **options)


def test_closing_the_cluster_midway_says_so_and_keeps_the_finished_games(tmp_path):
    def play():
        game, bots = tacta.Tacta(variant="quick"), [Slow()]
        tacta.arena.play(game, bots, games=500, executor=executor, path=path, progress=False)

    path = tmp_path / "match.jsonl"
    with ThreadPoolExecutor(1) as background:
        with local_client() as client:
            executor = client.get_executor()
            match = background.submit(play)
            while not match.done() and not (path.exists() and path.read_text().count("\n") > 3):
                time.sleep(0.01)
        with pytest.raises(tacta.TactaError, match=r"the executor .* games are kept") as caught:
            match.result(timeout=120)
    assert f"after {len(tacta.arena.load(path).records)} of 500" in str(caught.value)
    with pytest.raises(tacta.TactaError, match="takes no more games"):
        play()
