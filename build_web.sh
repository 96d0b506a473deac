#!/usr/bin/env bash
# Builds the site in build/web. Try --help. The runtime is cached outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
venv=$root/build/venv
export PYTHONDONTWRITEBYTECODE=1

if ! cmp -s "$root/pyproject.toml" "$venv/made-for.toml"; then
  "${PYTHON:-python3}" -m venv "$venv"
  "$venv/bin/python" - "$root/pyproject.toml" >"$venv/needs.txt" <<'PYTHON'
import sys

if sys.version_info < (3, 11):
    sys.exit("Python 3.11 or newer is needed: PYTHON=python3.11 ./build_web.sh")
import tomllib

with open(sys.argv[1], "rb") as file:
    project = tomllib.load(file)["project"]
print(*project["dependencies"], *project["optional-dependencies"]["web"], sep="\n")
PYTHON
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$venv/needs.txt"
  cp "$root/pyproject.toml" "$venv/made-for.toml"
fi

PYTHONPATH=$root exec "$venv/bin/python" -P -m tools.web "$@"
