"""The `drafthall` command."""

import os
import sys

from django.core.management import execute_from_command_line

# These need no set-up and must not touch a store's data, so they get a database in memory.
_SCRATCH_COMMANDS = {"rehearse", "standings"}


def main() -> None:
    if _SCRATCH_COMMANDS.intersection(sys.argv[1:2]):
        os.environ["DJANGO_SETTINGS_MODULE"] = "drafthall.settings.scratch"
    else:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "drafthall.settings.server")
    execute_from_command_line()
