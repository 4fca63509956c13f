# Sourced by the scripts beside it and by .ci/run. Sets $root and $bin, and keeps .venv in step with pyproject.toml.

root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
venv="$root/.venv"

find_python() {
    for python in "${PYTHON:-python3}" python3.13 python3.12 python3.11 python; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "Erreur : arbitre a besoin de Python 3.11 ou d'une version plus récente." >&2
    exit 2
}

locate_bin() {
    bin="$venv/bin"
    [ ! -d "$venv/Scripts" ] || bin="$venv/Scripts"
}

# The argument names the extras to install: "", "test" or "test,lint".
prepare_environment() {
    locate_bin
    stamp="$venv/installed-$1"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || [ ! -x "$bin/python" ] || return 0

    find_python
    echo "Préparation de l'environnement dans $venv…" >&2
    if ! log=$(
        "$python" -m venv "$venv" 2>&1 && locate_bin && cd "$root" &&
            "$bin/python" -m pip install --quiet --disable-pip-version-check --editable ".${1:+[$1]}" 2>&1
    ); then
        printf '%s\n' "$log" "Erreur : l'installation a échoué. La première fois, elle demande une connexion." >&2
        exit 2
    fi
    locate_bin
    # Where Python is told to keep no bytecode, every start would otherwise compile the sources again.
    "$bin/python" -m compileall -q "$root"/*/ >/dev/null || true
    printf '%s\n' "$wanted" >"$stamp"
}
