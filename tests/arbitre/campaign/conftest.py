import pytest

import arbitre


@pytest.fixture
def season(tmp_path, home):
    file = tmp_path / "ma saison.json"
    arbitre.campaign_new(file)
    return file


@pytest.fixture
def add_sheet(season, tmp_path):
    def add(content, day="2006-12-05", **options):
        (tmp_path / "soirée.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
        return arbitre.campaign_add(season, day, results=tmp_path / "soirée.csv", **options)

    return add
