"""The folder that holds an installation's database and secret key."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs


def prepare() -> Path:
    folder = Path(os.environ.get("DRAFTHALL_DATA") or platformdirs.user_data_dir("drafthall", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SystemExit(f"Cannot write to {folder}: {error.strerror}. Set DRAFTHALL_DATA to another folder.") from None
    return folder


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        # Moved into place whole, so a crash cannot leave half a key.
        Path(draft.name).replace(path)
    return path.read_text().strip()
