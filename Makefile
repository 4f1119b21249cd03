PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench bench-ladder bench-figures bench-evening bench-frames faults screenshots translations reference pins wheels

# For instance: make run ARGS="--host 0.0.0.0"
run: .venv/.site
	$(BIN)/parlour serve $(ARGS)

# More workers than two cores, as many tests spend their time waiting on a real clock.
test: .venv/.test
	@$(BIN)/python -m tests.support.equipped $(BIN)/pytest -n 3 --dist loadgroup --no-loadscope-reorder --no-pixels $(ARGS)

lint: .venv/.lint node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/parlour makemigrations --check --dry-run --settings tests.settings --pythonpath .
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc -p tsconfig.worker.json

bench: .venv/.test tests/benchmarks/node_modules/.package-lock.json
	$(BIN)/python -m tests.benchmarks.moves $(ARGS)

bench-ladder: .venv/.test
	$(BIN)/python -m tests.benchmarks.house
	$(BIN)/python -m tests.benchmarks.ladder

bench-figures: .venv/.test
	$(BIN)/python -m tests.benchmarks.figures

bench-evening: .venv/.test
	$(BIN)/python -m tests.benchmarks.evening

bench-frames: .venv/.test
	$(BIN)/python -m tests.benchmarks.frames

# The long run of the fault harness, which `make test` runs briefly.
faults: .venv/.test
	$(BIN)/python -m tests.production.faults $(ARGS)

screenshots: .venv/.test
	$(BIN)/python -m tests.browser.screenshots
	$(BIN)/python -m tests.browser.artwork

# To begin a language: make translations ARGS=de
translations: .venv/.test
	$(BIN)/python -m tests.languages $(ARGS)

reference: .venv/.test
	$(BIN)/python -m tests.reference

# Moves every pin to the newest release that pyproject.toml allows, on each system.
pins: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --upgrade \
		--quiet --no-header --no-annotate --output-file constraints.txt
	$(MAKE) wheels

wheels: $(BIN)/uv
	$(BIN)/python -m tests.production.wheels $(ARGS)

$(BIN)/uv: | $(BIN)/python
	$(INSTALL) uv

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Parlour needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.site: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Parlour's libraries into .venv"
	$(INSTALL) -e .
	@touch $@

.venv/.test: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[test]'
	@touch $@ .venv/.site

.venv/.lint: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[test,lint]'
	@touch $@ .venv/.test .venv/.site

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

tests/benchmarks/node_modules/.package-lock.json: tests/benchmarks/package-lock.json
	npm ci --no-audit --no-fund --prefix tests/benchmarks
