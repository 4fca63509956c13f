"""The index builds itself, whatever state its folder is in."""

import json
import subprocess
import sys

from tests.support import PROGRAM


def first_hit(run):
    done = run("search", "trample", "--json")
    assert done.err == ""
    return done.json()["results"][0]["id"]


def test_commands_that_start_at_once_all_answer(home):
    command = [PROGRAM, "search", "trample", "--json"]
    started = [subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for _ in range(4)]
    for process in started:
        out, err = process.communicate()
        assert (process.returncode, err) == (0, b"")
        assert json.loads(out)["results"][0]["id"] == "magic/pietinement"


def test_an_index_is_reused_until_it_is_damaged(home, run):
    first_hit(run)
    (tables,) = home.rglob("tables.json")
    built = tables.stat().st_mtime_ns
    first_hit(run)
    assert tables.stat().st_mtime_ns == built

    for pattern in ("*.seg", "tables.json"):
        (file,) = home.rglob(pattern)
        file.write_bytes(file.read_bytes()[::-1])
        assert first_hit(run) == "magic/pietinement"
        assert tables.stat().st_mtime_ns != built
        built = tables.stat().st_mtime_ns


def test_search_works_where_nothing_can_be_written(home, run):
    home.write_text("a file, where the folder should be")
    assert first_hit(run) == "magic/pietinement"


def test_whoosh_compiles_silently_and_leaves_urllib_whole(tmp_path):
    code = "import arbitre; arbitre.search('vol'); import urllib.request; urllib.request.urlopen"
    done = subprocess.run([sys.executable, "-X", f"pycache_prefix={tmp_path}", "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
