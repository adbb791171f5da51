"""A deck's CSV file gives the same cards however it is saved, or a message that names the fault."""

import zipfile

import pytest

import tavoliere
from tavoliere import BadFile
from tavoliere_damabianca.deck_file import read_deck

HEADER = "number,colour,corner1,corner2,corner3,corner4,subject"
ROWS = ["1,red,sun,key,cat,fig,Niccolò", "2,blue,moon,bell,owl,pear,", "3,red,sun,cup,fox,fig,Ada"]
TEXT = "\n".join([HEADER, *ROWS]) + "\n"
CARDS = [
    {"number": 1, "colour": "red", "corners": ["sun", "key", "cat", "fig"], "subject": "Niccolò"},
    {"number": 2, "colour": "blue", "corners": ["moon", "bell", "owl", "pear"], "subject": ""},
    {"number": 3, "colour": "red", "corners": ["sun", "cup", "fox", "fig"], "subject": "Ada"},
]


def each_line(change):
    return "\n".join(map(change, [HEADER, *ROWS]))


FORMS = {
    "plain": TEXT,
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows-1252": TEXT.encode("cp1252"),
    "Mac Roman": TEXT.replace("\n", "\r").encode("mac_roman"),
    "Windows line ends": TEXT.replace("\n", "\r\n"),
    "decomposed accents": TEXT.replace("ò", "o\u0300"),
    "semicolons": TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "Excel's hint": "sep=;\n" + TEXT.replace(",", ";"),
    "capitals": TEXT.replace(HEADER, HEADER.upper()),
    "American": TEXT.replace("colour", "Color"),
    "Italian": TEXT.replace(HEADER, "Numero,Colore,Angolo 1,angolo_2,ANGOLO3,Angolo 4,Soggetto"),
    "columns reversed": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "rows reversed": "\n".join([HEADER, *ROWS[::-1]]),
    "a title": 'My "deck; number, colour and signs\n\n' + TEXT,
    "empty rows": TEXT.replace("\n", "\n\n,,,,,,\n"),
    "empty columns": each_line(lambda line: f",{line},,"),
    "a column of notes": each_line(lambda line: f"{line},notes"),
    "stray spaces": TEXT.replace(",", " ,\u00a0 "),
    "quoted": each_line(lambda line: '"' + line.replace(",", '", "') + '"'),
    "decimals": TEXT.replace("\n2,", "\n2.0,").replace("\n3,", "\n03,"),
    "exponents": TEXT.replace("\n2,", "\n2.00E+00,").replace("\n3,", "\n3.000000,"),
    "decimal commas": TEXT.replace(",", ";").replace("\n2;", "\n2,00;"),
    "a repeated header": TEXT.replace("\n3,", f"\n{HEADER}\n3,"),
}


def saved(tmp_path, content):
    path = tmp_path / "deck.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards(form, tmp_path):
    assert read_deck(saved(tmp_path, FORMS[form])) == CARDS


def test_a_subject_may_hold_separators_quotes_and_line_ends(tmp_path):
    cards = read_deck(saved(tmp_path, TEXT.replace("Ada", '"“Ada”, the\n""Bold"""')))
    assert cards[2]["subject"] == '“Ada”, the "Bold"'


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("\n3,", "\n1,", "Line 4: Card 1 is repeated: it is on line 2"),
        (ROWS[1], "", "Line 4: Card 2 is missing"),
        ("\n2,", "\n2.5,", 'Line 3: .* whole number from 1, not "2.5"'),
        ("\n2,", "\n2.000,", 'Line 3: .* not "2.000"'),
        ("\n2,", "\n0,", 'Line 3: .* not "0"'),
        ("blue", "", 'Line 3: Card 2 has nothing in the column "colour"'),
        (",owl,pear,", "", 'Line 3: .* "corner3"'),
        ("blue", "“blue”", "Line 3: It has curly quotes"),
        ("Ada", "“Ada, the Bold”", "Line 4: It has curly quotes"),
        ("Ada", "Ada, the Bold", "Line 4: It has 8 values, but the header has 7"),
        ("Niccolò", '"Niccolò', "Line 2: .* never closed"),
        ("colour", "colur", 'Line 1: .* "colur". Did you mean "colo'),
        ("subject", "subjet", 'Line 1: .* Did you mean "subject"'),
        ("subject", "colore", 'Line 1: The column "colour" is there twice'),
        ("corner4,", "", 'Line 1: The column "corner4" is missing'),
        (HEADER, "", "No line is a header"),
        ("\n".join(ROWS), "", "no cards"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(old, new, words, tmp_path):
    with pytest.raises(BadFile, match=rf"deck\.csv: .*{words}"):
        read_deck(saved(tmp_path, TEXT.replace(old, new)))


@pytest.mark.parametrize("name", ["deck.xlsx", "DECK.XLSX", "deck.ods", "deck.numbers", "deck.csv"])
@pytest.mark.parametrize("size", [100, 2_000_000])
def test_a_zipped_workbook_is_to_be_exported(name, size, tmp_path):
    with zipfile.ZipFile(tmp_path / name, "w") as workbook:
        workbook.writestr("content.xml", "x" * size)
    with pytest.raises(BadFile, match=f"{name}: It is a workbook. Export .* as CSV"):
        read_deck(tmp_path / name)


def test_the_older_forms_of_workbook_are_to_be_exported(tmp_path):
    (tmp_path / "deck.xls").write_bytes(bytes.fromhex("d0cf11e0a1b11ae1") + bytes(504))
    (tmp_path / "deck.numbers").mkdir()
    for name in ("deck.xls", "deck.numbers"):
        with pytest.raises(BadFile, match=r"It is a workbook\. Export .* as CSV"):
            read_deck(tmp_path / name)


def test_a_workbook_s_name_alone_makes_no_workbook(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        read_deck(tmp_path / "deck.xls")
    (tmp_path / "deck.xls").write_text(TEXT, "utf-8")
    assert read_deck(tmp_path / "deck.xls") == CARDS


def test_signs_match_however_they_are_typed(tmp_path):
    signs = ["l'ancora", "L’Ancora", "l'ancora.", *"abcdefghi"]
    rows = [f"{n},c{n},{sign},k{n},s{n},f{n}" for n, sign in enumerate(signs, 1)]
    deck = str(saved(tmp_path, "\n".join([HEADER, *rows])))
    options = {"rays": 6, "rings": 2, "citizens": 2, "cards": deck}
    cards = tavoliere.start("alligators", options=options).options.deck
    assert cards.sets(range(1, 13), 3) == [(1, 2, 3)]


def test_a_deck_must_fit_the_board(tmp_path):
    with pytest.raises(tavoliere.BadData, match=r"90 cells, but .* 3 cards\. Card 4 is missing"):
        tavoliere.start("alligators", options={"cards": str(saved(tmp_path, TEXT))})
