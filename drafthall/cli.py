"""The `drafthall` command."""

import gc
import os
import sys
from importlib.metadata import version

import django
from django.core.management import execute_from_command_line, get_commands, load_command_class

from common.commands import REFUSED

# These need no set-up and must not touch a store's data, so they get a database in memory.
_SCRATCH_COMMANDS = ("checkcards", "checkdeck", "pair", "rehearse", "standings", "suggestpicks", "verifyshuffle")
_OWN_COMMANDS = ("serve", "invite", "backup", "restore", "catalogue", *_SCRATCH_COMMANDS)
_HELP: tuple[list[str], ...] = ([], ["-h"], ["--help"])
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # with the default of 700, a fifth of a start goes on collecting


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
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
        _execute()


def _execute() -> None:
    try:
        execute_from_command_line()
    except SystemExit as stop:
        if not isinstance(stop.code, str):
            raise
        sys.stderr.write(f"{stop.code}\n")  # the settings refuse a bad variable in words
        sys.exit(REFUSED)


def _overview() -> str:
    django.setup()
    lines = [f"  {name:15}{load_command_class(get_commands()[name], name).help}" for name in _OWN_COMMANDS]
    more = "`drafthall COMMAND --help` has its options. `drafthall help` lists Django's commands too."
    return "\n".join(["Usage: drafthall COMMAND", "", *lines, "", more, ""])
