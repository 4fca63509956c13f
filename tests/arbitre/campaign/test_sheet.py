import csv

import pytest

import arbitre

SHEET = """Date;Ronde;Table;Joueur;Maison;Marqueurs Hiver;Brèches;Brèches retirées;Victoire du Cœur;Classement
05/12/2006;1;1;Élise;Stark;3;5;;oui;
05/12/2006;1;1;Bran;Tully;1;;;;
05/12/2006;2;1;Élise;Stark;2;1;1;non;
05/12/2006;2;1;Zoé;Martell;4;1;1;non;
"""


def essentials(status):
    played = status["tournaments"][-1]
    return status["gardien"], status["victimes"], *(played[key] for key in ("date", "games", "breaches", "removed"))


@pytest.mark.parametrize(
    "saved",
    [
        SHEET,
        SHEET.replace("\n", "\r\n").encode("cp1252"),
        SHEET.encode("utf-8-sig"),
        SHEET.replace(";", "\t").encode("utf-16"),
        SHEET.replace(";", ","),
        SHEET.replace("Victoire du Cœur", "Le C?ur a gagné ?")
        .replace(";Table;", ";N° table;")
        .replace(";1;;;;", ";1;-;-;-;"),
        SHEET + "Total;;;;;10;7;;;\n",
        "Résultats du mardi;;;\n;;;\n" + SHEET.replace("\n", "\n;;;;;;;;;\n\n"),
        "sep=;\n" + SHEET.replace("05/12/2006", "mardi 5 déc. 2006", 1).replace("05/12/2006", "5/12/06"),
        SHEET.replace("05/12/2006", "39056").replace(";3;5;", ";3,0;5,00;").replace("oui", "VRAI"),
        SHEET.replace("2;1;Élise;Stark", "Ronde 2; 01 ;ELISE;stark").replace("Brèches;", "BRECHES;"),
        SHEET.replace(";Bran;", ';"Bran";').replace("Classement", "Classement;Remarques") + ";3;;Bran;Tully;;;;;\n",
    ],
)
def test_a_sheet_as_it_is_really_saved(add_sheet, saved):
    assert essentials(add_sheet(saved, None)) == ("Élise", ["Bran", "Élise"], "2006-12-05", 2, 6, 1)


def test_a_concession_counts_under_any_heading_and_an_unread_column_is_named(add_sheet):
    status = add_sheet(SHEET.replace("Victoire du Cœur;Classement", "Concession;Humeur").replace(";3;5;", ";3;0;"))
    assert (status["added"]["heart_wins"], status["warnings"]) == (1, ["La colonne « Humeur » n'a pas été lue."])


def test_a_name_keeps_its_first_spelling_across_tournaments(add_sheet):
    add_sheet(SHEET)
    status = add_sheet(SHEET.replace("05/12", "12/12").replace("Élise", "elise").replace(";5;;oui", ";0;;non"), None)
    assert (status["gardien"], status["victimes"], len(status["players"])) == ("Élise", [], 3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2;1;Zoé", "1;2;Bran", "ligne 5 : Bran a déjà un résultat à la ronde 1, ligne 3"),
        ("Tully;1;;", "Tully;1;4;", "ligne 3 : la colonne « Brèches » dit « 4 » ici, et « 5 » ligne 2"),
        ("2;1;Élise;Stark", "2;1;Élise;Tully", "ligne 4 : la colonne « Maison »"),
        (";5;;oui", ";5;;non", "ligne 2 : avec 5 Brèches"),
        ("2;1;Zoé", "2;2;Zoé", "ligne 4 : il n'y a qu'un joueur"),
        ("Tully;1;", "Tully;;", "ligne 3 : il manque les marqueurs Hiver de Bran"),
        ("Tully;1;", "Tully;-1;", "ligne 3 : « Marqueurs Hiver » attend un nombre"),
        ("Tully;1;", "Tully;1,5;", "ligne 3 : « Marqueurs Hiver » attend un nombre"),
        (";3;5;", ";3;;", "ligne 2 : il manque les Brèches"),
        ("Martell;4", "Martell;5", "ligne 2 : Élise et Zoé ont autant"),
        (";oui;", ";peut-être;", "ligne 2 : « Victoire du Cœur » attend"),
        ("05/12/2006", "06/12/2006", "ligne 2 : la feuille est du 6 décembre 2006"),
        ("1;1;Bran", "1;;Bran", "ligne 3 : la colonne « Table » est vide"),
        ("Tully;1;;;;", 'Tully;1;;;;"2', "ligne 3 : un guillemet"),
        (";3;5;", ";3;55;", "ligne 2 : 55 Brèches"),
        ("Joueur;", "Qui;", "il manque « Joueur »"),
        (SHEET, "PK\x03\x04", "classeur"),
        (SHEET, "x" * 1_100_000, "1 Mo"),
    ],
    ids=lambda text: text[:30],
)
def test_a_contradiction_is_refused_with_its_row(season, add_sheet, old, new, message):
    before = season.read_bytes()
    with pytest.raises(arbitre.ArbitreError, match=message):
        add_sheet(SHEET.replace(old, new))
    assert season.read_bytes() == before


def test_the_same_sheet_is_not_counted_twice(add_sheet):
    undated = SHEET.replace("05/12/2006", "")
    add_sheet(undated)
    with pytest.raises(arbitre.ArbitreError, match="déjà ceux du tournoi du 5 décembre"):
        add_sheet(undated, "2006-12-12")


def test_the_template_keeps_names_as_text_and_reads_back(season, add_sheet, tmp_path):
    name = '=SOMME(1;2)&"x"'
    add_sheet(SHEET.replace("Bran", '"' + name.replace('"', '""') + '"'))
    arbitre.campaign_template(out := tmp_path / "modèle.csv", file=season)
    rows = list(csv.reader(out.read_text(encoding="utf-8-sig").splitlines(), delimiter=";"))
    assert [row[3] for row in rows[1:4]] == [f"'{name}", "Élise", "Zoé"]

    for row, markers in zip(rows[1:3], "40", strict=True):
        row[2], row[5], row[6] = "1", markers, "0"
    with out.open("w", encoding="cp1252", newline="") as file:
        csv.writer(file, delimiter=";").writerows(rows)
    assert add_sheet(out.read_bytes(), "12/12/2006")["gardien"] == name
    with pytest.raises(arbitre.ArbitreError, match="existe déjà"):
        arbitre.campaign_template(out, file=season)


def test_two_spellings_in_one_sheet_are_pointed_out(add_sheet):
    status = add_sheet(SHEET.replace("Élise", "Héloïse", 1).replace("Élise", "Éloïse"))
    assert status["warnings"] == ["« Éloïse » est un nouveau nom, proche de « Héloïse » : vérifiez-le."]


def test_close_names_in_one_round_are_two_players(add_sheet):
    assert add_sheet(SHEET.replace("Élise", "Héloïse").replace("Bran", "Éloïse"))["warnings"] == []


def test_a_new_name_close_to_an_absent_players_is_pointed_out(add_sheet):
    add_sheet(SHEET.replace("Élise", "Héloïse"))
    status = add_sheet(SHEET.replace("05/12", "12/12").replace("Élise", "Éloïse"), None)
    assert status["warnings"] == ["« Éloïse » est un nouveau nom, proche de « Héloïse » : vérifiez-le."]
