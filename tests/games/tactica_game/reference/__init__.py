"""TACTICA in slow, plain Python, written from the rule pages and sharing nothing with the engine.

The rules are generators that read from top to bottom. Each `yield` asks a side a `Question` and is
sent the meaning of the answer.
"""

import pytest

pytest.register_assert_rewrite(f"{__name__}.umpire")
