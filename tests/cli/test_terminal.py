"""On a real terminal: colour, wrapping and prompts."""

import contextlib
import os
import re
import subprocess

import pytest

from tests.support import PROGRAM

pty = pytest.importorskip("pty")


def on_terminal(*args, typed="", **env):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [PROGRAM, *args], stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"NO_COLOR": ""} | env
    )
    os.close(theirs)
    os.write(ours, typed.encode())
    shown = b""
    with contextlib.suppress(OSError):  # How Linux says that the program has ended.
        while chunk := os.read(ours, 4096):
            shown += chunk
    os.close(ours)
    assert process.wait() == 0
    return shown.decode()


def test_hits_are_highlighted_and_wrapped():
    shown = on_terminal("search", "piétine")
    assert "\x1b[33m\x1b[1mpiétinement\x1b[0m" in shown
    assert max(map(len, re.sub(r"\x1b\[\d+m", "", shown).splitlines())) <= 80
    assert "\x1b" not in on_terminal("search", "piétine", NO_COLOR="1")


def test_missing_facts_are_asked_one_at_a_time():
    shown = on_terminal("check", "westeros/victoire-du-coeur", typed="beaucoup\n3\noui\n")
    assert "attend un nombre entier" in shown
    assert shown.index("Combien de marqueurs") < shown.index("La limite de temps arrête") < shown.index("Oui. Le Cœur")


def test_a_fact_that_nobody_knows_is_not_asked_twice():
    shown = on_terminal("check", "planechase/cout-du-de", typed="?\n")
    assert "Il manque des faits" in shown


def test_a_question_asks_for_what_it_lacks_and_lets_a_fact_be_corrected():
    shown = on_terminal("ask", "Combien coûte le prochain lancer du dé planaire ?", typed="2\no\n9\n1\n5\nn\n")
    assert shown.index("J'ai compris") < shown.index("Combien de fois") < shown.index("{2}") < shown.index("{5}")
    assert "Donnez un numéro de 1 à" in shown


def test_a_question_with_two_meanings_asks_which():
    shown = on_terminal("ask", "Une 2/2 et une 4/4 se battent. Elle meurt ?", typed="1\nn\n")
    assert shown.index("Que demandez-vous") < shown.index("Raisonnement")
