"""The adapters are imported when used, and say what to install."""

import subprocess
import sys

import pytest


def run(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("extra", "package"),
    [
        ("pettingzoo", "pettingzoo"),
        ("gymnasium", "gymnasium"),
        ("openspiel", "pyspiel"),
        ("numba", "llvmlite"),
    ],
)
def test_a_missing_package_names_its_extra(extra, package):
    ended = run(f"import sys; sys.modules['{package}'] = None; import tacta.{extra}")
    assert ended.stderr.splitlines()[-1] == (
        f"ModuleNotFoundError: tacta.{extra} needs {package}, which is not installed: "
        f"pip install 'tacta[{extra}]'"
    )


def test_an_adapter_is_imported_on_first_use_and_python_exits_cleanly():
    ended = run(
        "import sys, tacta\n"
        "assert not {'pettingzoo', 'gymnasium', 'pyspiel'} & set(sys.modules)\n"
        "tacta.pettingzoo.env('tacta'), tacta.gymnasium.env('tacta'), tacta.openspiel\n"
        "import pyspiel\n"
        "state = pyspiel.load_game('python_tacta').new_initial_state()\n"
        "state.information_state_string(0), state.observation_string(0)\n"
    )
    assert ended.returncode == 0, ended.stderr


@pytest.mark.parametrize("missing", ["PIL", "resvg_py"])
def test_only_drawing_a_frame_needs_the_extra(missing):
    ended = run(
        f"import sys; sys.modules['{missing}'] = None\n"
        "import gymnasium, tacta.gymnasium\n"
        "table = gymnasium.make('tacta/Tacta-v1', render_mode='rgb_array')\n"
        "table.step(table.reset()[0]['action_mask'].argmax()), print('stepped')\n"
        "table.render()\n"
    )
    assert ended.stdout == "stepped\n"
    assert ended.stderr.endswith("pip install 'tacta[image]'\n")
