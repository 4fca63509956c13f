"""Facts that checks on several topics share."""

from judge.engine import Facts, Number


class InAct(Facts):
    act = Number("acte", "Acte", "Dans quel Acte joue-t-on, de 1 à 4 ?", least=1, most=4)


class WithPlots(Facts):
    plots = Number(
        "complots",
        "Complots « Les Autres » révélés",
        "Combien de complots « Les Autres » sont révélés, tous joueurs confondus ?",
        most=12,
        unit=("complot « Les Autres » révélé", "complots « Les Autres » révélés"),
    )
