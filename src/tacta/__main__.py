"""`python -m tacta` is the `tacta` command."""

import sys

from tacta._cli import main

if __name__ == "__main__":
    sys.exit(main())
