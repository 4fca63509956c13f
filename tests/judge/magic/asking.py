import arbitre


def ask(check, facts):
    """The answer, or the names of the facts asked for."""
    ruling = arbitre.check(f"magic/{check}", facts)
    return [fact["name"] for fact in ruling["missing"]] or ruling["answer"]


def outcome(check, facts):
    return arbitre.check(f"magic/{check}", facts)["outcome"]
