"""Runs one measure on a migrated database, and prints what it found."""

import importlib
import os
import resource
import signal
import sys

from django.core.management import call_command

from loading.fleet import Fleet

_OPEN_FILES = 8192


def run(name: str, server: Fleet, longest_seconds: int) -> bool:
    signal.signal(signal.SIGALRM, lambda *_: sys.exit(f"{name} did not end within {longest_seconds} seconds."))
    signal.alarm(longest_seconds)
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, most), most))
    call_command("migrate", verbosity=0)
    is_met, lines = importlib.import_module(f"loading.{name}").measure(server)
    log = server.output() if server.log.exists() else ""
    errors = [line for line in log.splitlines() if " ERROR " in line]
    is_met = is_met and not errors
    heading = f"{name}: {'met' if is_met else 'NOT MET'} (load average {os.getloadavg()[0]:.1f})"
    sys.stdout.write("\n  ".join([heading, *lines, *errors[:5]]) + "\n")
    return is_met
