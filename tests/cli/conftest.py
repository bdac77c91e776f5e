import io
from types import SimpleNamespace

import pytest

from tacta._cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)

    def run(line, status=0, errors=1):
        returned = main(line.split())
        out, err = capsys.readouterr()
        assert returned == status, err
        if status:
            assert err.startswith("tacta: ")
            assert err.count("\n") == errors
        return SimpleNamespace(out=out, err=err)

    return run


@pytest.fixture
def typing(monkeypatch):
    def typing(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))

    return typing
