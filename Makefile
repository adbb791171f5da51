# Each target installs what it needs into a local virtual environment.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# Without npm, the checks that need these tools are skipped.
JS_TOOLS = $(if $(shell command -v npm),tools/js/node_modules)

.PHONY: play test lowest format docs translations bench

play: $(VENV)/.play
	@$(BIN)/tavoliere play

test: $(VENV)/.dev $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto

lowest: $(VENV)/lowest/.installed
	$(VENV)/lowest/bin/python tools/start_commands.py

format: $(VENV)/.dev $(JS_TOOLS)
	$(BIN)/ruff check --fix --select I .
	$(BIN)/ruff format .
	$(if $(JS_TOOLS),$(JS_TOOLS)/.bin/biome check --write --config-path tools/js cli)

docs: $(VENV)/.docs
	PLAY=1 PYODIDE="$(PYODIDE)" $(BIN)/mkdocs build --strict

translations: $(VENV)/.play
	$(BIN)/python tools/translations.py

bench: $(VENV)/.bench
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/hex_agreement.py
	$(BIN)/python benchmarks/scale.py
	$(BIN)/python benchmarks/balance.py
	$(BIN)/python benchmarks/page.py
	$(BIN)/python benchmarks/serving.py

tools/js/node_modules: tools/js/package.json
	cd tools/js && npm install --silent --no-audit --no-fund --no-package-lock
	@touch $@

$(VENV)/lowest/.installed: pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	$(PYTHON) tools/lowest_versions.py > $(@D)/constraints.txt
	$(@D)/bin/python -m pip install --quiet --constraint $(@D)/constraints.txt --editable ".[docs,report]"
	@touch $@

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	@touch $@
