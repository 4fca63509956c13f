"""The wheel holds all that the program needs, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

from tests.support import CLUB_RULES, ROOT


def test_the_wheel_works_outside_the_checkout(tmp_path, pyodide):
    installed = tmp_path / "installed"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, "--target", installed, ROOT], check=True, capture_output=True)
    (tmp_path / "regles.txt").write_text(CLUB_RULES, encoding="utf-8")
    # -S keeps the checkout's editable install off the path; the libraries are added back by hand.
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join([str(installed), sysconfig.get_path("purelib")]),
        "ARBITRE_HOME": str(tmp_path / "home"),
    }
    shutil.copytree(pyodide, tmp_path / "home" / "cache")

    def run(*args):
        command = [sys.executable, "-S", installed / "bin" / "arbitre", *args, "--json"]
        return json.loads(
            subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True).stdout
        )

    assert run("import", "regles.txt", "--id", "club")["entries"] == 3
    assert run("search", "trample")["results"][0]["id"] == "magic/pietinement"
    assert run("check", "planechase/cout-du-de", "--lancers", "2")["answer"] == 2
    assert run("site", "out", "--book", "club")["judge"] is True
    assert "judge/magic/combat/trample.py" in (tmp_path / "out" / "assets" / "juge.js").read_text(encoding="utf-8")
