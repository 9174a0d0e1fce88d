import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, as in Debian 12, Python keeps part of a failed repeat. An atomic group does the same job."""
    files = (file for package in ROOT.glob("*/__init__.py") for file in package.parent.rglob("*.py"))
    assert [file for file in files if re.search(r"(?<!\\)\)[*+?]\+", file.read_text("utf-8"))] == []
