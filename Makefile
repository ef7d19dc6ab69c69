# Two environments: .venv runs the source as it is, and build/venv holds a compiled install.
PYTHON ?= python3
VENV ?= .venv
COMPILED := build/venv
SOURCES := $(shell find pyopt -name '*.py')

.PHONY: setup compiled test lint types lit pytest test-compiled parity bench docs clean

setup: $(VENV)/.ready

ifneq ($(VENV),$(COMPILED))
$(VENV)/.ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --editable '.[dev,jit]'
	touch $@
endif

compiled: $(COMPILED)/.ready

$(COMPILED)/.ready: pyproject.toml setup.py $(SOURCES)
	$(PYTHON) -m venv $(COMPILED)
	$(COMPILED)/bin/pip install --quiet '.[dev,jit]'
	touch $@

test: lint types lit pytest

lint: setup
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .

types: setup
	$(VENV)/bin/mypy

lit: setup
	PATH="$(abspath $(VENV))/bin:$$PATH" lit --succinct --verbose $(LIT_FLAGS) test examples

pytest: setup
	PATH="$(abspath $(VENV))/bin:$$PATH" pytest --numprocesses=auto

test-compiled: compiled
	$(MAKE) VENV=$(COMPILED) lit pytest

# make parity DIR=llvm-project/mlir/test [FLAGS=-cse]
parity: compiled
	$(if $(DIR),,$(error name a directory of .mlir files, as in: make parity DIR=examples))
	PATH="$(abspath $(COMPILED))/bin:$$PATH" python tools/parity.py "$(DIR)" $(if $(FLAGS),--flags='$(FLAGS)')

bench: compiled
	$(COMPILED)/bin/pip install --quiet scipy xdsl
	PATH="$(abspath $(COMPILED))/bin:$$PATH" python benchmarks $(BENCH_FLAGS)

docs: setup
	$(VENV)/bin/python tools/update_docs.py

clean:
	rm -rf build dist *.egg-info .mypy_cache .pytest_cache .ruff_cache
