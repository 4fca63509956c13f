from datetime import date

import pytest

from french.dates import in_words, read_date
from french.errors import ArbitreError


@pytest.mark.parametrize(
    "text", ["2027-02-01", "01/02/2027", "1.2.27", "01-févr.-27", "Lundi 1er FEVRIER 2027", "01/02/2027 20:30", "46419"]
)
def test_the_day_comes_before_the_month(text):
    assert read_date(text) == date(2027, 2, 1)


@pytest.mark.parametrize("text", ["", "02/13/2027", "30 février 2027", "1 jui 2027", "01/02", "0001-01-01", "demain"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(ArbitreError, match="pas une date"):
        read_date(text)


def test_in_words():
    assert in_words(date(2027, 8, 1)) == "1er août 2027"
