"""What the table asks the players: some fields, and the buttons that go on."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from french.errors import ArbitreError
from french.wording import quoted

T = TypeVar("T")
Json = dict[str, Any]

LARGEST = 999


class Field(NamedTuple):
    """A number, unless it has `options` or a yes/no default. Without a default it is needed, unless `optional`."""

    name: str
    label: str
    group: str = ""
    default: int | bool | str | None = None
    least: int = 0
    most: int = LARGEST
    options: Mapping[str, str] = {}
    optional: bool = False
    seldom: bool = False
    or_more: bool = False  # `most` stands for any larger number too.

    def accept(self, value: object) -> Any:
        value = self.default if value is None else value
        label = f"« {self.group}, {self.label} »" if self.group else f"« {self.label} »"
        if value is None:
            if self.optional:
                return None
            raise ArbitreError(f"Il manque {label}.")
        if self.options or isinstance(self.default, bool):
            if not (isinstance(value, str) and value in self.options if self.options else isinstance(value, bool)):
                raise ArbitreError(f"{label} ne peut pas valoir {quoted(value)}.")
        elif type(value) is not int or not self.least <= value <= self.most:
            raise ArbitreError(f"{label} attend un nombre de {self.least} à {self.most}, pas {quoted(value)}.")
        return value


class Button(NamedTuple):
    """`rank` 0 is the usual way on, 1 an equal choice, 2 something that seldom happens."""

    id: str
    label: str
    rank: int = 1
    takes_fields: bool = False


CONFIRM = Button("ok", "Valider", 0, takes_fields=True)


class Answer(NamedTuple):
    button: str
    values: Json


class Question(NamedTuple):
    """Its id, and those of its fields and buttons, are in saved games: they never change."""

    id: str
    title: str
    buttons: Sequence[Button] = (CONFIRM,)
    fields: Sequence[Field] = ()
    text: str = ""
    entry: str = ""

    def accept(self, event: Mapping[str, Any]) -> Answer:
        button = next((each for each in self.buttons if each.id == event.get("tap")), None)
        given = event.get("values", {})
        if event.get("to") != self.id or button is None or not isinstance(given, dict):
            raise ArbitreError("Cette réponse ne correspond pas à la question posée.")
        fields = self.fields if button.takes_fields else ()
        if unknown := given.keys() - {each.name for each in fields}:
            raise ArbitreError(f"Le champ {quoted(min(unknown))} n'est pas demandé ici.")
        return Answer(button.id, {each.name: each.accept(given.get(each.name)) for each in fields})

    def as_json(self) -> Json:
        parts = {"buttons": [each._asdict() for each in self.buttons], "fields": [e._asdict() for e in self.fields]}
        return self._asdict() | parts


# A procedure yields how to put its question, not the question itself: a correction by hand may change it meanwhile.
Asking = Generator[Callable[[], Question], Answer, T]


def ask(question: Question) -> Asking[Answer]:
    return (yield lambda: question)


def choose(id: str, title: str, options: Mapping[str, str], text: str = "", entry: str = "") -> Asking[str]:
    answer = yield from ask(Question(id, title, [Button(*option) for option in options.items()], (), text, entry))
    return answer.button


def how_many(
    id: str, title: str, *, least: int = 0, most: int = LARGEST, text: str = "", or_more: bool = False
) -> Asking[int]:
    if least == most:
        return least
    answer = yield from ask(
        Question(id, title, fields=[Field("n", "Le nombre", least=least, most=most, or_more=or_more)], text=text)
    )
    return int(answer.values["n"])
