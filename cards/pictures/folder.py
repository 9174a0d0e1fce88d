"""Keeps fetched pictures in the data folder. They can be fetched again, so backups leave them out."""

import shutil
import time
import uuid
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from cards.pictures.encoding import thumbnail

_LEAST_FREE_BYTES = 10**9
_RECOUNT_SECONDS = 300
_REFUSAL_SECONDS = 7 * 24 * 3600

_used: dict[Path, tuple[float, int]] = {}
"""When the folder's bytes were last counted, and how many it has."""


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "pictures"


def _path(key: str, suffix: str = "webp") -> Path:
    return _folder() / key[:2] / f"{key}.{suffix}"


def read(key: str, suffix: str = "webp") -> bytes | None:
    try:
        return _path(key, suffix).read_bytes() or None  # a power cut can leave it empty
    except OSError:
        return None


def read_small(key: str) -> bytes | None:
    """Returns the picture's thumbnail, and makes it if it is missing."""
    if not (small := read(key, "small")) and (whole := read(key)):
        with suppress(OSError):
            write(key, small := thumbnail(whole), "small")
    return small


def size_of(key: str, suffix: str = "webp") -> int:
    """Returns 0 if the picture is not there."""
    try:
        return _path(key, suffix).stat().st_size
    except OSError:
        return 0


def write(key: str, content: bytes, suffix: str = "webp") -> None:
    _write(_path(key, suffix), content)
    if counted := _used.get(_folder()):
        _used[_folder()] = counted[0], counted[1] + len(content)


def note_refusal(key: str, reason: str) -> None:
    _write(_path(key, "refused"), reason.encode())


def refusal_of(key: str, since: float = 0) -> str:
    """Returns why the picture could not be had, unless that was over a week ago or before `since`."""
    with suppress(OSError):
        if (path := _path(key, "refused")).stat().st_mtime > max(since, time.time() - _REFUSAL_SECONDS):
            return path.read_text("utf-8", "replace")
    return ""


def has_room(share: float = 1) -> bool:
    """Says whether less than this share of the limit is used, and the disk is not nearly full."""
    counted = _used.get(_folder())
    if not counted or time.monotonic() - counted[0] > _RECOUNT_SECONDS:
        sizes = (size_of(path.stem) + size_of(path.stem, "small") for path in _folder().glob("*/*.webp"))
        counted = _used[_folder()] = time.monotonic(), sum(sizes)
    is_below_limit: bool = counted[1] < share * settings.PICTURE_CACHE_BYTES
    return is_below_limit and shutil.disk_usage(settings.DATA_DIR).free > _LEAST_FREE_BYTES


def keep_only(keys: Set[str]) -> None:
    for path in _folder().glob("*/*"):
        if path.stem not in keys:
            path.unlink(missing_ok=True)
    _used.clear()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_suffix(f".{uuid.uuid4().hex}")
    try:
        part.write_bytes(content)
        part.replace(path)  # so that no phone keeps half a picture for a year
    finally:
        part.unlink(missing_ok=True)
