import pytest

from arbitre._checks import digest
from judge.asking import front
from judge.asking.asker import Asker
from judge.engine.readings import House


@pytest.fixture(scope="session")
def asker():
    return Asker(digest())


@pytest.fixture(scope="session")
def rule(asker):
    """Ask without searching the books, which only serves questions that get no ruling."""
    return lambda question, game=None: front.ask(asker, question, game, {}, House(), lambda *_: [], lambda _: {})
