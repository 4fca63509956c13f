"""A season's own dates for Acts II and IV, turned into the periods that the checks know."""

from datetime import date
from typing import NamedTuple

from french.dates import in_words
from judge.westeros.season.records import Season


class Calendar(NamedTuple):
    """A date that the organiser set is the first day of its Act. Without one, the book's vaguer limit holds."""

    act_2: date | None
    act_4: date | None
    mid_january: date
    end_of_march: date

    @classmethod
    def of(cls, season: Season, first: date) -> "Calendar":
        def after(start: date, month: int, day: int) -> date:
            return date(start.year + (start > date(start.year, month, day)), month, day)

        end_of_march = after(max(first, season.act_2_date or first), 3, 31)
        return cls(season.act_2_date, season.act_4_date, after(first, 1, 15), end_of_march)

    def period(self, act: int, day: date) -> str:
        """Only Act I looks at January, and only Act II at March."""
        if act == 1:
            if day >= self.act_2 if self.act_2 else day > self.mid_january:
                return "jusqu-au-20-mars"
            return "debut-janvier" if not self.act_2 and day >= self.mid_january.replace(day=1) else "avant-janvier"
        if day >= self.act_4 if self.act_4 else day > self.end_of_march:
            return "apres-mars"
        return "fin-mars" if not self.act_4 and day >= self.end_of_march.replace(day=21) else "jusqu-au-20-mars"

    def turning_points(self) -> list[date]:
        """The days from which the next tournament's date may change the state, under one reading or the other."""
        january = [self.mid_january.replace(day=day) for day in (1, 16)]
        march = [self.end_of_march.replace(day=21), self.end_of_march.replace(month=4, day=1)]
        return sorted([*([self.act_2] if self.act_2 else january), *([self.act_4] if self.act_4 else march)])

    def describe(self) -> str:
        second = f"le {in_words(self.act_2)}" if self.act_2 else f"la mi-janvier {self.mid_january.year}"
        fourth = f"le {in_words(self.act_4)}" if self.act_4 else f"la fin mars {self.end_of_march.year}"
        return f"Pour cette saison, la date qui impose l'Acte II est {second}, et celle qui permet l'Acte IV {fourth}."
