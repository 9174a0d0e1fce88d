"""What `bin/fuzz` runs: a server of its own, and Schemathesis once as staff and once as a player."""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path

import django

from tests.servers import Server

OPTIONS = ["--checks=not_a_server_error", "--phases=fuzzing", "--max-examples=25", "--no-shrink", "--max-redirects=0"]
OPTIONS += ["--suppress-health-check=all", "--warnings=off", "--generation-with-security-parameters=false"]
OPTIONS += ["--request-timeout=60"]


def main(schemathesis, *options):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        server = Server(folder)
        server.env |= {"DJANGO_SETTINGS_MODULE": "tests.access.fuzz_settings", "PYTHONPATH": str(Path.cwd())}
        try:
            server.start()
            os.environ.clear()
            os.environ.update(server.env | {"NO_PROXY": "127.0.0.1"})
            django.setup()
            tokens = import_module("tests.access.fuzz_targets").write(folder / "openapi.json")
            command = [schemathesis, "run", "openapi.json", f"--url={server.url}", *OPTIONS, *options]
            codes = [
                subprocess.run([*command, f"--header=Authorization: Bearer {token}"], cwd=folder).returncode
                for token in tokens
            ]
            errors = Counter(re.findall(r"Internal Server Error: (\S+)", server.output()))
            sys.stdout.write(f"{server.output()}\n{errors.total()} server errors at {len(errors)} addresses\n")
            return any(codes) or bool(errors)
        finally:
            server.close()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
