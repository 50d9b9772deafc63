CONFIG ?= sample
OUT ?= runs/$(basename $(notdir $(CONFIG)))
ARGS ?=
PYTHON ?= python3

BIN := .venv/bin
FOLDERS := pipeline evaluation suites stages validators questions models manifests ontology common
TYPES := build/types

.PHONY: build-dataset evaluate test lint

build-dataset: .venv/installed
	$(BIN)/haywright build "$(CONFIG)" --out "$(OUT)" $(ARGS)

evaluate: .venv/installed
	test -f "$(OUT)/release/release.json" || $(BIN)/haywright build "$(CONFIG)" --out "$(OUT)"
	$(BIN)/haywright eval "$(OUT)" --config examples/evaluate.yaml --out "$(OUT)-eval" $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

# mypy and import-linter do not follow the package-dir mapping, so they get the folders linked under one package.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@mkdir -p $(TYPES)/haywright && touch $(TYPES)/haywright/__init__.py
	@for folder in $(FOLDERS); do ln -sfn ../../../$$folder $(TYPES)/haywright/$$folder; done
	MYPYPATH=$(TYPES) $(BIN)/mypy -p haywright
	PYTHONPATH=$(TYPES) $(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Haywright needs Python 3.11 or newer: set PYTHON=")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv. The first time takes a few minutes."
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	@touch .venv/installed $@
