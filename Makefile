PYTHON ?= python3
BIN := .venv/bin
GALAXY_BIN := .venv-galaxy/bin
PLANEMO := $(GALAXY_BIN)/planemo
GALAXY_TESTS := $(GALAXY_BIN)/python -m pytest
WITH_GALAXY := $(GALAXY_BIN)/python -m dev.with_galaxy
TOOL_XML = $(filter-out tools/macros%,$(wildcard tools/*.xml))
WORKFLOW_FOLDERS = $(dir $(wildcard workflows/*/*.ga))
# These two linters ask bio.tools and the public Tool Shed.
ONLINE_LINTERS := BioToolsValid,version_bumped

.PHONY: help demo serve test check lint-galaxy test-galaxy test-tool workflows clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-16s %s\n", $$1, $$2 }' Makefile

demo: .venv/ready ## Analyse a simulated experiment into build/demo
	$(BIN)/motifgauge demo --out-dir build/demo

serve: .venv-galaxy/ready ## Serve a local Galaxy with the tools, the workflows and an example history
	$(GALAXY_BIN)/python -m dev.serve

test: check lint-galaxy test-galaxy ## Run all that CI runs

check: .venv/ready ## Lint, type-check and test everything that needs no Galaxy
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto

lint-galaxy: .venv-galaxy/ready ## Lint the tools, the Tool Shed repository and the workflows
	$(PLANEMO) lint --report_level warn --skip $(ONLINE_LINTERS) $(TOOL_XML)
	$(PLANEMO) shed_lint --report_level warn --tools --skip $(ONLINE_LINTERS) .
	$(PLANEMO) workflow_lint --report_level warn --iwc $(WORKFLOW_FOLDERS)

test-galaxy: .venv-galaxy/ready ## Test the tools, the workflows and the web page in a new Galaxy
	$(WITH_GALAXY) $(GALAXY_TESTS) --numprocesses 4 tests/galaxy

test-tool: .venv-galaxy/ready ## Lint and test one tool in the Galaxy of `make serve`: TOOL=select_genes
	$(PLANEMO) lint --report_level warn --skip $(ONLINE_LINTERS) tools/$(TOOL).xml
	env $$(cat .galaxy/serve/env) $(GALAXY_TESTS) 'tests/galaxy/test_planemo.py::test_tool[$(TOOL)]'

clean: ## Remove build products and Galaxy's state
	rm -rf build dist .galaxy

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/ready: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv --editable '.[dev]'
	touch $@

.venv-galaxy/ready: dev/requirements-galaxy.txt | .venv/ready
	$(BIN)/uv venv --quiet --allow-existing --python .venv .venv-galaxy
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv-galaxy --requirements $<
	touch $@
