"""Where the build has put the card sets, the schema and the browser client."""

from pathlib import Path

from tacta import _core

ASSETS = Path(_core.__file__).parent
