#!/usr/bin/env bash
# Runs the tests and the Windows build under Wine. Arguments go to pytest.
# It needs wine, wine64, xvfb, xdotool and micromamba, and keeps about 2 GB in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."
for program in wine Xvfb xdotool micromamba; do
  command -v "$program" >/dev/null || { echo "make test-windows needs $program" >&2; exit 2; }
done
[ -n "${HANOI_ON_XVFB:-}" ] || HANOI_ON_XVFB=1 exec xvfb-run -a -s "-screen 0 1280x800x24" "$0" "$@"

work=$PWD/build/wine
export WINEPREFIX=$work/prefix WINEDEBUG=-all LANG=C.UTF-8 SDL_FRAMEBUFFER_ACCELERATION=0
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe="  # These would open dialogs.
mkdir -p "$WINEPREFIX"
# Wine's services would otherwise inherit the first command's pipe, and never close it.
{ wineserver -p; wineboot; } </dev/null >/dev/null 2>&1
trap 'wineserver -k' EXIT
python() { wine "$work/python/python.exe" "$@" </dev/null 2>&1 | cat; }

if ! cmp -s pyproject.toml "$work/made-for.toml"; then
  rm -rf "$work/python" "$work/wheels"
  # Python 3.12 makes calls that Wine 8 lacks.
  micromamba create -y -q -p "$work/python" --platform win-64 -c conda-forge python=3.11
  rm -rf "$work/python/lib" "${work:?}/python/bin"  # Linux's folders would hide Windows' Lib.
  .venv/bin/python -m pip wheel -q --no-deps -w "$work/wheels" .
  # pip reads markers as Linux would, so what only Windows needs is named here.
  .venv/bin/python -m pip download -q -d "$work/wheels" --platform win_amd64 --python-version 3.11 \
    --only-binary :all: "$(echo "$work"/wheels/tower_of_hanoi_game-*.whl)[dev]" \
    pip editables cffi colorama pefile pywin32-ctypes tzdata
  wine winecfg -v win10 </dev/null 2>&1 | cat
  install=(-m pip install --isolated -q --no-index --no-compile --no-warn-script-location --find-links "$work/wheels")
  PYTHONPATH=$(echo "$work"/wheels/pip-*.whl) python "${install[@]}" pip editables hatchling babel
  python "${install[@]}" --no-build-isolation --editable '.[dev]'
  cp pyproject.toml "$work/made-for.toml"
fi

python -m pytest -n 2 --dist worksteal -q -m 'not slow' "$@"
python -m tools.app --out "$work/app"
HANOI_WINDOWS_APP=$work/app/hanoi .venv/bin/pytest -q tests/desktop/test_app.py -k windows
