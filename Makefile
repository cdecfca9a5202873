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
# Root could write to a read-only folder.
OBEYING_PERMISSIONS = $(if $(filter 0,$(shell id -u)),setpriv --bounding-set -dac_override)

.PHONY: help demo serve test check lint-galaxy test-galaxy test-tool workflows clean
.PHONY: test-real-data test-collection test-install screenshots benchmark tarball shed-workflows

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
	$(WITH_GALAXY) $(GALAXY_TESTS) --numprocesses 4 tests/galaxy --ignore tests/galaxy/slow

test-tool: .venv-galaxy/ready ## Lint and test one tool in the Galaxy of `make serve`: TOOL=select_genes
	$(PLANEMO) lint --report_level warn --skip $(ONLINE_LINTERS) tools/$(TOOL).xml
	env $$(cat .galaxy/serve/env) $(GALAXY_TESTS) 'tests/galaxy/test_planemo.py::test_tool[$(TOOL)]'

test-real-data: .venv-galaxy/ready ## Run the workflows on real yeast data and on human-shaped input
	$(WITH_GALAXY) $(GALAXY_TESTS) $(addprefix tests/galaxy/slow/test_,real_data.py human_input.py saved_files.py)

test-collection: .venv-galaxy/ready ## Run the main workflow over 27 real experiments
	$(WITH_GALAXY) $(GALAXY_TESTS) tests/galaxy/slow/test_collection.py

test-install: tarball .galaxy/conda ## Install from a local Tool Shed; run with conda, read-only and on Pulsar
	$(OBEYING_PERMISSIONS) $(GALAXY_TESTS) tests/galaxy/slow/test_install.py

screenshots: .venv-galaxy/ready ## Photograph every form into build/screenshots
	$(WITH_GALAXY) $(GALAXY_TESTS) tests/galaxy/slow/test_forms.py

benchmark: .venv-galaxy/ready .venv-peers/ready ## Time every tool and its peers: ONLY="--size small"
	$(WITH_GALAXY) $(BIN)/python benchmarks/suite.py $(ONLY)

tarball: .venv-galaxy/ready ## Pack the last commit for the Tool Shed as dist/motifgauge.tar.gz
	rm -rf dist/motifgauge && mkdir -p dist/motifgauge
	git archive HEAD | tar -x -C dist/motifgauge
	$(PLANEMO) shed_build dist/motifgauge

workflows: .venv-galaxy/ready ## Write the .ga files from workflows/src
	$(GALAXY_BIN)/python -m dev.build_workflows

shed-workflows: .venv-galaxy/ready ## Copy the workflows with full tool ids: SHED=host OWNER=name REVISION=hash
	$(GALAXY_BIN)/python -m dev.workflows_for_shed --shed $(SHED) --owner $(OWNER) --revision $(REVISION)

clean: ## Remove build products and Galaxy's state
	rm -rf build dist .galaxy

.galaxy/conda:
	micromamba create --yes --quiet --prefix $(CURDIR)/$@ --channel conda-forge conda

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

.venv-peers/ready: benchmarks/peers.txt | .venv/ready
	$(BIN)/uv venv --quiet --allow-existing --python .venv .venv-peers
	$(BIN)/uv pip install --quiet --compile-bytecode --python .venv-peers --requirements $<
	touch $@
