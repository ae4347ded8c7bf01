# Each target sets up what it needs. ARGS goes to its command: `make run ARGS=--lan`.
VENV ?= .venv
PYTHON ?= $(shell scripts/find-python)
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps
# Installed with the pins of the others, a group never changes a package that they use.
PIN := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate

.PHONY: run test lint format messages bench pins setup-run setup-test setup-lint setup-bench

run: setup-run
	@exec $(BIN)/python manage.py serve $(ARGS)

test: setup-test
	$(BIN)/python -m pytest -n 2 --dist worksteal --ignore tests/outside \
		-m "not (services or thorough or browsers or install)" $(ARGS)

lint: setup-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/mypy
	scripts/check-javascript
	scripts/check-project $(BIN)/python

format: setup-lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

# Brings the catalogues in locale/ up to date. `make messages ARGS="-l de"` begins a new language.
messages: setup-test
	$(BIN)/python manage.py makemessages $(ARGS)

bench: setup-bench
	$(BIN)/python -m benchmarks $(ARGS)

# Pins every dependency, with uv. `make pins ARGS=--upgrade` moves them to their latest releases.
pins:
	$(PIN) pyproject.toml -o requirements/run.txt $(ARGS)
	$(PIN) pyproject.toml --extra s3 -c requirements/run.txt -o requirements/s3.txt $(ARGS)
	$(PIN) --group test -c requirements/s3.txt -o requirements/test.txt $(ARGS)
	$(PIN) --group lint -c requirements/s3.txt -c requirements/test.txt \
		-o requirements/lint.txt $(ARGS)
	$(PIN) --group bench -c requirements/s3.txt -c requirements/test.txt -c requirements/lint.txt \
		--excludes requirements/unwanted.txt -o requirements/bench.txt $(ARGS)

# People can play without the printing libraries, so their absence does not stop the site.
setup-run: $(VENV)/.project
	@scripts/system-packages printing || true

setup-test: $(VENV)/.project $(VENV)/.s3 $(VENV)/.test
	@scripts/system-packages printing tests

setup-lint: $(VENV)/.project $(VENV)/.s3 $(VENV)/.test $(VENV)/.lint $(VENV)/.bench \
	node_modules/.installed

setup-bench: setup-test $(VENV)/.bench
	@scripts/system-packages services peers

$(BIN)/pip:
	@test -n "$(PYTHON)"
	$(PYTHON) -m venv $(VENV) || { scripts/system-packages venv && $(PYTHON) -m venv $(VENV); }

$(VENV)/.project: pyproject.toml $(VENV)/.run
	$(INSTALL) --editable .
	@touch $@

$(addprefix $(VENV)/.,run s3 test lint bench): $(VENV)/.%: requirements/%.txt | $(BIN)/pip
	$(INSTALL) --requirement $<
	@touch $@

# package.json pins both tools exactly, and they pin their own parts, so no lock file is needed.
node_modules/.installed: package.json
	@scripts/system-packages lint
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts --include=dev --loglevel=error
	@touch $@
