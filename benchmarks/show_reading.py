"""Show how questions are read: python -m benchmarks.show_reading [--game GAME] QUESTION…

Each clause lists its terms in the syntax of cues; `?` marks the clause that asks. Then come the parses.
"""

import argparse

from arbitre._checks import digest
from judge.asking.asker import Asker
from judge.reader import Kind, Term, Thing
from judge.reader.scene import Scene


def label(thing: Thing, scene: Scene) -> str:
    number = scene.things.index(thing) if thing in scene.things else ""
    return f"{thing.owner or 'nul'}{number}"


def written(term: Term, scene: Scene) -> str:
    name = f"<{term.word}>" if term.kind is Kind.UNKNOWN else term.concept
    name += f"({term.word})" if term.concept in ("stats", "modif", "symboles") else ""
    name += f"={term.count}" * (term.count is not None) + f"^{term.rank}" * (term.rank is not None)
    for sign, thing in (("@", term.of), ("/", term.to), (" avec ", term.means)):
        name += f"{sign}{label(thing, scene)}" if thing else ""
    flags = sorted(term.flags - {"question", "pluriel"})
    return "!" * term.negated + name + "".join(f":{flag}" for flag in flags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", nargs="+")
    parser.add_argument("--game")
    options = parser.parse_args()
    asker = Asker(digest())
    for question in options.questions:
        hearing = asker.hear(question, options.game)[0]
        print(f"{question} [{hearing.language.game}]")
        for scene in hearing.scenes:
            marked = [("? " * (clause in scene.focus), clause.terms) for clause in scene.clauses]
            print("  " + " | ".join(mark + " ".join(written(term, scene) for term in terms) for mark, terms in marked))
            parses = sorted((each for each in hearing.parses if each.scene is scene), key=lambda each: len(each.unread))
            for parse in [each for each in parses if each.fits][:5]:
                unread = " ".join(written(term, scene) for term in parse.unread)
                print(f"    {parse.reading.check} {parse.facts} {'unread: ' + unread if unread else 'WHOLE'}")
            if refused := [each.reading.check for each in parses if not each.fits]:
                print(f"    refused: {' '.join(dict.fromkeys(refused))}")


if __name__ == "__main__":
    main()
