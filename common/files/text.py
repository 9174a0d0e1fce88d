"""Reads an uploaded file's bytes as text."""

import re

from common.files.encodings import decode, label_of
from common.files.errors import Unreadable

_MAX_MEGABYTES = 10
MAX_FILE_BYTES = _MAX_MEGABYTES * 1024 * 1024

_SAVE_AS_CSV = 'Paste the list as text, or save it as CSV ("CSV UTF-8" in Excel).'

_BINARY_FORMATS = {
    "a compressed file": re.compile(rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|Rar!\x1a|7z\xbc\xaf"),
    "an Excel or Word file": re.compile(rb"\xd0\xcf\x11\xe0"),
    "a PDF": re.compile(rb"%PDF-"),
    "a picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp|II\*\0|MM\0\*", re.DOTALL),
}
_TEXT_FORMATS = {
    "a web page": re.compile(r"\s*+<(?:!doctype html|html|table)", re.IGNORECASE),
    "a rich text document": re.compile(r"\{\\rtf"),
}

_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*+m")


def check_size(data: bytes, filename: str, most_megabytes: int = _MAX_MEGABYTES) -> None:
    if len(data) > most_megabytes * 1024 * 1024:
        raise Unreadable.because(f"the file is larger than {most_megabytes} MB. Split it into smaller files.", filename)


def binary_kind(data: bytes) -> str:
    return next((kind for kind, signature in _BINARY_FORMATS.items() if signature.match(data)), "")


def read_text(
    data: bytes, filename: str, encoding: str = "", most_megabytes: int = _MAX_MEGABYTES
) -> tuple[str, list[str]]:
    """Returns the file's text, with every line end as "\\n", and a note if its encoding is not certain."""
    check_size(data, filename, most_megabytes)
    if kind := binary_kind(data):
        raise wrong_kind(kind, filename)
    try:
        text, used = decode(data, encoding)
    except UnicodeDecodeError as error:
        raise _damaged(decode(data, encoding, "replace")[0].partition("\ufffd")[0], filename) from error
    text = _with_plain_line_ends(text).lstrip("\ufeff")
    for kind, opening in _TEXT_FORMATS.items():
        if opening.match(text):
            raise wrong_kind(kind, filename)
    if "\0" in text:
        raise _damaged(text.partition("\0")[0], filename)
    note = f"Read as {label_of(used)}."
    if not encoding:
        note = f"The encoding was assumed to be {label_of(used)}. If names look wrong, choose another."
    return _TERMINAL_COLOURS.sub("", text), [note] if used else []


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def wrong_kind(kind: str, filename: str) -> Unreadable:
    return Unreadable.because(f"this is {kind}, which cannot be read. {_SAVE_AS_CSV}", filename)


def _damaged(text_before: str, filename: str) -> Unreadable:
    line = _with_plain_line_ends(text_before).count("\n") + 1
    cause = "something on this line is not readable text. Choose the file's encoding, or save it as CSV in UTF-8."
    return Unreadable.because(cause, filename, line)
