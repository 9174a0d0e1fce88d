"""From an uploaded file's bytes to text."""

import codecs
import re
from contextlib import suppress
from itertools import islice

import charset_normalizer

from cards.reading.errors import Unreadable

_MAX_MEGABYTES = 10
MAX_FILE_BYTES = _MAX_MEGABYTES * 1024 * 1024

_SAVE_AS_CSV = 'Paste the list as text, or save it as CSV ("CSV UTF-8" in Excel).'

_BINARY_FORMATS = {
    "a compressed file": re.compile(rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|Rar!\x1a|7z\xbc\xaf"),
    "an older Excel or Word file, or one with a password": re.compile(rb"\xd0\xcf\x11\xe0"),
    "a PDF": re.compile(rb"%PDF-"),
    "a picture": re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp|II\*\0|MM\0\*", re.DOTALL),
}
_TEXT_FORMATS = {
    "a web page": re.compile(r"\s*+<(?:!doctype html|html|table)", re.IGNORECASE),
    "a rich text document": re.compile(r"\{\\rtf"),
}

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8": (codecs.BOM_UTF8,),
}
_OTHER_CODE_PAGES = ["cp1250", "cp1251", "cp1253", "cp1254", "cp932", "cp949", "gb18030", "big5"]
_CELLS_SAMPLED = 200
_TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*+m")

# What decoding with the wrong code page leaves behind, and writers seldom do.
_GARBLING = re.compile(
    r"""
      [a-z][À-ÖØ-ÞŠŽŸŒ] | [A-Z][À-ÖØ-ÞŠŽŸŒ][A-Z]?[a-z]       # a capital inside a word: JosŽ, MŸller
    | [\x80-\u036f\u2000-\u25ff\uf8ff]{3}                    # a run of accents and symbols: Èâàí
    | [^\x00-\x7f\xa0À-ž‘’“”„«»‹›–—…•¡¿°µ][A-Za-z]           # a symbol or another script before a letter: Bj¯rn
    | [A-Za-z][^\x00-\x7f\xa0À-ž’“”«»–—…™®©°ºª²]             # or after one: Zo‘
    | [B-DF-HJ-NP-TV-Zb-df-hj-np-tv-z][šž][b-df-hl-np-tv-z]  # no vowel where one is due: Bjšrn
    | œ(?![ui]) | [ ][ÐÑ][ ]                                 # Raœl, or a letter for a dash
    | [a-z]{2}[’—](?:[ao]s?|n)\b                             # a mark in a word's last syllable: Mar’a, Ram—n
    """,
    re.VERBOSE,
)


def check_size(data: bytes, filename: str) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable.because(f"the file is larger than {_MAX_MEGABYTES} MB. Split it into smaller files.", filename)


def read_text(data: bytes, filename: str) -> str:
    """The file's text, with every line end as "\\n"."""
    check_size(data, filename)
    for kind, signature in _BINARY_FORMATS.items():
        if signature.match(data):
            raise wrong_kind(kind, filename)
    text = _with_plain_line_ends(_decode(data, filename)).lstrip("\ufeff")
    for kind, opening in _TEXT_FORMATS.items():
        if opening.match(text):
            raise wrong_kind(kind, filename)
    if "\0" in text:
        raise _damaged(text.partition("\0")[0], filename)
    return _TERMINAL_COLOURS.sub("", text)


def _decode(data: bytes, filename: str) -> str:
    # Where nothing fits, UTF-8 fails at the first doubtful byte, which gives a line to name.
    encoding = _unicode_encoding(data) or _code_page(data) or "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _damaged(data[: error.start].decode(encoding, "replace"), filename) from None


def _unicode_encoding(data: bytes) -> str | None:
    for encoding, marks in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    if re.match(rb"(?:[^\0]\0){4}", data):
        return "utf-16-le"
    if re.match(rb"(?:\0[^\0]){4}", data):
        return "utf-16-be"
    return "utf-8" if _is_mostly_utf8(data) else None


def _is_mostly_utf8(data: bytes) -> bool:
    """A stray byte in UTF-8 is damage to point out, not a reason to garble every other accent."""
    valid = data.decode("utf-8", "ignore")
    stray_bytes = len(data) - len(valid.encode())
    accented = len(valid) - len(valid.encode("ascii", "ignore"))
    return stray_bytes <= accented


def _code_page(data: bytes) -> str | None:
    """The code page that garbles least and, on a tie, the likeliest. None if they all garble throughout.

    A card list may hold a single accent, which is too little for charset-normalizer's statistics alone.
    """
    cells = (cell[0] for cell in re.finditer(rb'[^,;\t"\r\n]{1,1000}', data))
    sampled = list(islice((cell for cell in cells if not cell.isascii()), _CELLS_SAMPLED))
    sample = b"\n".join(sampled)
    has_mac_line_ends = b"\r" in data and b"\r\n" not in data
    western = ["mac_roman", "cp1252"] if has_mac_line_ends else ["cp1252", "mac_roman"]
    detected = [match.encoding for match in charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_CODE_PAGES)]
    garbled: dict[str, int] = {}
    for code_page in western + detected:
        with suppress(UnicodeDecodeError):
            garbled[code_page] = sum(bool(_GARBLING.search(cell.decode(code_page))) for cell in sampled)
    best = min(garbled, key=garbled.__getitem__)
    return best if garbled[best] < len(sampled) else None


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def wrong_kind(kind: str, filename: str) -> Unreadable:
    return Unreadable.because(f"this is {kind}, which cannot be read. {_SAVE_AS_CSV}", filename)


def _damaged(text_before: str, filename: str) -> Unreadable:
    line = _with_plain_line_ends(text_before).count("\n") + 1
    return Unreadable.because(f"something on this line is not readable text. {_SAVE_AS_CSV}", filename, line)
