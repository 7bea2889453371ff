"""`python -m chickenyard_site` is the `chickenyard` command. `serve` builds through it."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
