"""The wheel holds all that the program needs, and declares all that it imports."""

import json
import os
import shutil
import subprocess
import sys
import venv

from tests.cards import made
from tests.support import CLUB_RULES, ROOT, unavailable


def test_the_wheel_works_in_an_empty_environment(tmp_path, pyodide):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["ARBITRE_HOME"] = str(tmp_path / "home")

    def call(*command):
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)

    built = call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "--no-index", ROOT)
    assert built.returncode == 0, built.stderr
    venv.create(tmp_path / "empty", with_pip=True)
    programs = tmp_path / "empty" / ("Scripts" if os.name == "nt" else "bin")
    if (installed := call(programs / "pip", "install", *tmp_path.glob("*.whl"))).returncode:
        unavailable(f"the wheel's dependencies could not be installed: {installed.stderr[-500:]}")
    (tmp_path / "regles.md").write_text(CLUB_RULES, encoding="utf-8")
    (tmp_path / "cartes.json").write_bytes(made.encoded(made.atomic()))
    shutil.copytree(pyodide, tmp_path / "home" / "cache")

    def run(*args):
        done = call(programs / "arbitre", *args, "--json")
        assert (done.returncode, b"Warning" in done.stderr) == (0, False), done.stderr
        return json.loads(done.stdout)

    assert run("import", "regles.md", "--id", "club")["entries"] > 0
    assert run("search", "trample")["results"][0]["id"] == "magic/pietinement"
    assert run("cards", "import", "cartes.json")["cards"] == len(made.NAMES)
    assert run("ask", "Gorse Mammoth est bloqué par une 2/2, combien passe ?")["answer"] == 4
    site = run("site", "out", "--book", "club")
    assert (site["judge"], (tmp_path / "out" / "guide.html").exists()) == (True, True)
