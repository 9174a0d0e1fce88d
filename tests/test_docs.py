import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_every_link_in_the_docs_leads_to_a_file_that_is_checked_in():
    listed = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    tracked = {ROOT / name for name in listed.splitlines()}
    links = [
        (page.parent / target).resolve()
        for page in tracked
        if page.suffix == ".md"
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    ]
    assert links
    assert set(links) - tracked == set()
