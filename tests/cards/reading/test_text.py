import codecs

import pytest

from cards.reading.errors import Unreadable
from cards.reading.text import MAX_FILE_BYTES, read_text

ACCENTED = "name,text\nCafé Brawler,Björn’s “last” stand — señor\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_common_encodings_give_the_same_text(encoding):
    assert read_text(ACCENTED.encode(encoding), "cards.csv") == ACCENTED


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize(
    "name",
    ["José", "María", "Ramón", "Zoë", "Björn", "Müller", "Søren", "Núñez", "O’Brien", "Ox’s Yoke", "Relic — Lamp"],
)
def test_one_accent_tells_windows_from_mac(name, encoding):
    text = f"name,cost\n{name},1\n"
    assert read_text(text.encode(encoding), "cards.csv") == text


@pytest.mark.parametrize("cell", ["Dawn—if you rest", "Vel’korin", "Šimon", "Miloš", "cœur", "70 µm", "£5", "Ox™"])
def test_unusual_windows_text_is_left_alone(cell):
    assert read_text(cell.encode("cp1252"), "cards.csv") == cell


def test_mac_line_ends_settle_a_tie():
    assert read_text("name\rÁngel\r".encode("mac_roman"), "cards.csv") == "name\nÁngel\n"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łukasz Wałek\nMałgorzata Dąbek"),
        ("cp1251", "Огненный дракон\nЛесной страж\nСтарая мельница"),
        ("cp932", "ほのおのドラゴン\n森の番人\n古い水車"),
    ],
)
def test_other_code_pages_are_detected(encoding, names):
    assert read_text(f"name\n{names}".encode(encoding), "cards.csv") == f"name\n{names}"


def test_every_line_end_becomes_a_newline():
    assert read_text(b"a\r\nb\rc\n", "cards.csv") == "a\nb\nc\n"


@pytest.mark.parametrize(
    "data",
    [
        pytest.param("name\nCafé Élan\n".encode() + b"Jos\xe9\n", id="two encodings"),
        pytest.param(b"name\r\nOx\r\nYak\0\r\n", id="NUL"),
        pytest.param(codecs.BOM_UTF16_LE + "name\nOx\nYak".encode("utf-16-le")[:-1], id="cut short"),
        pytest.param(b"name\nOx\na\xa4b\xa9c\xff\n", id="no code page fits"),
    ],
)
def test_damage_is_refused_with_its_line(data):
    with pytest.raises(Unreadable, match=r"^cards\.csv, line 3: .*not readable text"):
        read_text(data, "cards.csv")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"\x1f\x8b\x08", "compressed"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "older Excel"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n", "picture"),
        (b"\xff\xd8\xff\xe0", "picture"),
        (b"\0\0\0\x18ftypheic", "picture"),
        (b"<!DOCTYPE html><html>", "web page"),
        (b"{\\rtf1\\ansi", "rich text"),
    ],
)
def test_other_formats_are_named_whatever_the_file_is_called(data, kind):
    with pytest.raises(Unreadable, match=f"{kind}.*save it as CSV"):
        read_text(data, "cards.csv")


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(Unreadable, match="larger than 10 MB"):
        read_text(b"a" * (MAX_FILE_BYTES + 1), "cards.csv")
