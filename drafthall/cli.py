"""The `drafthall` command."""

import os
import sys
from importlib.metadata import version

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

# These need no set-up and must not touch a store's data, so they get a database in memory.
_SCRATCH_COMMANDS = ("checkcards", "checkdeck", "pair", "rehearse", "standings", "verifyshuffle")
_OWN_COMMANDS = ("serve", "invite", "backup", "restore", *_SCRATCH_COMMANDS)
_HELP: tuple[list[str], ...] = ([], ["-h"], ["--help"])


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in _HELP or arguments[0] in _SCRATCH_COMMANDS:
        os.environ["DJANGO_SETTINGS_MODULE"] = "drafthall.settings.scratch"
    else:
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "drafthall.settings.server")
    if arguments in (["--version"], ["version"]):
        sys.stdout.write(f"Drafthall {version('drafthall')}\n")
    elif arguments in _HELP:
        sys.stdout.write(_overview())
    else:
        execute_from_command_line()


def _overview() -> str:
    django.setup()
    lines = [f"  {name:15}{load_command_class(get_commands()[name], name).help}" for name in _OWN_COMMANDS]
    more = "`drafthall COMMAND --help` has its options. `drafthall help` lists Django's commands too."
    return "\n".join(["Usage: drafthall COMMAND", "", *lines, "", more, ""])
