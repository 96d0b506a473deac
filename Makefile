PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
SOURCES := pyproject.toml $(wildcard assets/locale/*.po)

.PHONY: play test test-site test-all test-windows app bench lint messages sounds screenshots levels places

play: .venv/.play
	$(BIN)/hanoi $(ARGS)

test: .venv/.dev
	$(PYTEST) -m 'not slow' $(ARGS)

test-site: .venv/.dev
	$(PYTEST) -m slow tests/web --ignore tests/web/test_other_browsers.py $(ARGS)

test-all: test
	$(PYTEST) -m slow $(ARGS)

test-windows: .venv/.dev
	tools/windows.sh $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r tests/benchmarks/requirements.txt
	$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	node_modules/.bin/eslint assets/web tools

app messages sounds screenshots levels places: .venv/.dev
	$(BIN)/python -m tools.$@ $(ARGS)

node_modules/.installed: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Installing also compiles the translations, so a changed catalogue installs again.
.venv/.play: $(SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.dev: $(SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.play
