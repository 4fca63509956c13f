"""The dictionary forms that a folded word may have. Unlike stems, they keep "bloqueur" apart from "bloquer"."""

from functools import lru_cache

# An ending, and what may replace it. The likeliest come first.
_RULES = """
    s> x> e>er es>er e> es> aux>al e>re|ir ve>f ves>f euse>eur|eux euses>eur|eux ere>er eres>er lle>l lles>l nne>n
    nnes>n ee>er ees>er ent>er|re|ir ez>er|re|ir ons>er|re|ir ait>er|re|ir ais>er|re|ir ai>er aient>er|re|ir
    ions>er|re ant>er|re|ir eant>er eait>er eais>er eons>er ra>r|re rai>r|re ras>r|re rait>r|re rais>r|re ront>r|re
    rons>r|re raient>r|re i>ir ie>ir is>ir|ire ies>ir it>ir|ire ite>ire its>ire ites>ire issent>ir issez>ir
    issait>ir issant>ir isse>ir isent>ire isez>ire isant>ire isait>ire ise>ire d>dre ds>dre u>re ue>re us>re ues>re
    ie>yer ies>yer ient>yer iera>yer ierai>yer lle>ler llent>ler tte>ter ttent>ter
"""
_ENDINGS = [(rule.partition(">")[0], rule.partition(">")[2].split("|")) for rule in _RULES.split()]

_IRREGULAR = """
    etre est suis es sont sommes etes etait etais etaient etions ete sera serai seront serait serais soit soient etant
    avoir a ai as ont avons avez avait avais avaient avions eu eue aurai auront aurait aurais ait aie aient ayant
    faire fait fais font faites faisons faisait faisais fera ferai feront ferait fasse faite faits faisant
    aller va vais vas vont allons allait allais ira irai iront irait aille alle allee
    pouvoir peut peux peuvent pouvons pouvez pouvait pouvais pourra pourrai pourront pourrait pourrais puisse pu
    devoir doit dois doivent devons devez devait devais devra devrai devront devrait devrais doive
    vouloir veut veux veulent voulons voulez voulait voulais voudrait voudrais voulu
    savoir sais sait savent savons savez savait savais su
    valoir vaut valent valait vaudra vaudrait
    devenir devient deviens deviennent
    voir voit vois voient vu vue vus vues verra
    dire dit dis disent disait disais dites
    mourir meurt meurs meurent meure mourra mourrai mourront mourrait mourrais mort morte morts mortes
    recevoir recoit recois recoivent recoive recu recue recus recues recevait recevra
    resoudre resout resous resoud resolvent resolve resolu resolue resolus resolues resolvant
    survivre survit survis survecu
    suivre suit suivi
    servir sert sers serve servi
    sortir sors sorti sortie
    partir part pars parti
    suffire suffit suffisent
    offrir offre offert
    couvrir couvre couvert
    naitre nait
    lire lit lis lu
    croire crois croit cru croyais
"""
_FORMS = {form: line.split()[0] for line in _IRREGULAR.strip().splitlines() for form in line.split()[1:]}

# Verbs whose compounds follow them: "reprend", "obtient", "remis", "rejoint".
_FAMILIES = {
    "prendre": "pris prise prises prennent prenne prenez prenons prenait prenais prenant",
    "mettre": "met mets mis mise mises",
    "battre": "bat bats",
    "enir": "ient iens iennent ienne enu enue enus enues iendra iendrai iendront iendrait",
    "indre": "int ins inte ints intes ignent igne ignait ignant",
    "aitre": "ait ais aissent aisse u ue us ues",
}
_ENDINGS += [(form, [verb]) for verb, forms in _FAMILIES.items() for form in forms.split()]
_CONTRACTED = {"du": ["de"], "des": ["de"], "au": ["a"], "aux": ["a", "au"], "l": ["le", "la"], "les": ["le", "la"]}


@lru_cache(maxsize=1 << 12)
def lemmas(word: str) -> tuple[str, ...]:
    """The word itself, then its possible dictionary forms. Most are not words: the caller knows which exist."""
    found = [word, *_CONTRACTED.get(word, ()), *([_FORMS[word]] if word in _FORMS else ())]
    for ending, replacements in _ENDINGS:
        if word.endswith(ending):
            forms = (word[: -len(ending)] + replacement for replacement in replacements)
            found += [form for form in forms if len(form) > 2 and (len(form) > 3 or ending in "sx")]
    return tuple(dict.fromkeys(found))
