# README.md says what each target is for.

PYTHON ?= python$(shell cat .python-version)
# ansible-core 2.19 supports no Python after 3.13.
PYTHON_OLDEST ?= $(shell for python in python3.13 $(wildcard $(or $(PYENV_ROOT),$(HOME)/.pyenv)/versions/3.13*/bin/python); \
	do $$python -c '' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
LAB := tests/lab/lab
export PATH := $(CURDIR)/$(BIN):$(PATH)

# The first scenario deploys the cloud that the others use.
SCENARIOS := default api alone hooks storage
SLOW_TESTS := $(filter-out $(shell grep -roh 'test_[a-z0-9_]*\.py' molecule),\
	$(notdir $(wildcard tests/scenarios/test_*.py)))
BENCHMARKS := $(wildcard tests/bench/bench_*.py)

# A machine may leave a part out and say so. CI may not.
leave_out = { echo "LEFT OUT: $(1)"; test "$(CI)" != true; }

.PHONY: demo test test-full bench checks lint unit oldest scenarios slow-scenarios generate build

demo: .venv/ready
	$(LAB) up
	$(LAB) exec ansible-playbook overcloud.fleet.deploy
	$(LAB) exec env PYTHONPATH=tests python tests/demo.py

# The lab spends much of its time waiting, so the checks run beside it.
test: .venv/ready
	@if [ "$$(id -u)" = 0 ]; then $(MAKE) --jobs=2 checks scenarios && $(LAB) down; \
	else $(MAKE) checks && $(call leave_out,the lab scenarios ($(SCENARIOS)) need root); fi

test-full: .venv/ready
	$(MAKE) --jobs=2 checks scenarios
	$(MAKE) slow-scenarios
	$(LAB) down

checks:
	nice $(MAKE) --jobs=1 lint unit
	@if [ -n "$(PYTHON_OLDEST)" ]; then nice $(MAKE) --jobs=1 oldest; \
	else $(call leave_out,pylint and the unit tests on ansible-core 2.19 need Python 3.13); fi

lint: .venv/ready
	ruff format --check .
	ruff check .
	mypy
	python tools/generate_roles.py --check
	python tools/generate_modules.py --check
	ansible-lint --offline
	tools/sanity --skip-test pylint

unit: .venv/ready
	pytest -q

# Sanity's pylint runs here, since ansible-test 2.22 installs a part of it from outside the package index.
oldest: .venv/ready .venv-oldest/ready
	PATH="$(CURDIR)/.venv-oldest/bin:$$PATH" tools/sanity --test pylint
	.venv-oldest/bin/pytest -q

scenarios: .venv/ready .venv-peers/ready
	$(LAB) down
	set -e; for scenario in $(SCENARIOS); do $(LAB) exec molecule test --scenario-name $$scenario; done

slow-scenarios: .venv/ready .venv-peers/ready
	$(LAB) exec pytest --verbose $(SLOW_TESTS:%=tests/scenarios/%)

bench: .venv/ready .venv-peers/ready
	$(LAB) up
	$(LAB) exec ansible-playbook overcloud.fleet.deploy
	set -e; for benchmark in $(BENCHMARKS); do $(LAB) exec python $$benchmark; done

generate: .venv/ready
	python tools/generate_roles.py
	python tools/generate_modules.py
	antsibull-changelog generate

build: .venv/ready
	ansible-galaxy collection build --force --output-path build

.venv/ready: requirements/dev.txt requirements/unit.txt .python-version
	tools/make-venv $(PYTHON) $(@D) $<

.venv-peers/ready: requirements/peers.txt .python-version
	tools/make-venv $(PYTHON) $(@D) $<

.venv-oldest/ready: requirements/oldest.txt requirements/unit.txt
	tools/make-venv $(PYTHON_OLDEST) $(@D) $<
