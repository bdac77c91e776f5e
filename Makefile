# Each target sets up what it needs in .venv. The machine needs Python 3.11+ and a C++20 compiler.
PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)

PACKAGE := pyproject.toml CMakeLists.txt $(shell find src csrc bindings -type f -not -name '*.pyc')
NATIVE_CODE = $(shell find csrc bindings src tests examples benchmarks tools \
	-name '*.[ch]pp' -o -name '*.[ch]')
EXTRAS := dask,gymnasium,image,openspiel,pettingzoo,plot,server
PIP := python -m pip install --quiet --disable-pip-version-check
INSTALL := $(PIP) --no-build-isolation --config-settings build-dir=build/wheel

.PHONY: demo test test-full sanitize sanitize-full fuzz test-arm lint format bench clean

demo: $(VENV)/package.stamp
	tacta demo

test: lint
	pytest -n auto

test-full: test sanitize-full fuzz
	$(PIP) --group torch
	pytest -m full -n auto --dist loadgroup

sanitize: $(VENV)/tools.stamp $(VENV)/package.stamp
	tools/sanitize.sh clang++:address g++:thread
	TACTA_BUILD=build/clang++-address pytest tests/embedding/test_c_library.py

sanitize-full: $(VENV)/build.stamp
	TACTA_SOAK=5 tools/sanitize.sh g++:address g++:thread clang++:address clang++:thread

fuzz: $(VENV)/package.stamp
	$(PIP) --group fuzz
	tools/fuzz.sh

test-arm: $(VENV)/build.stamp
	tools/test_arm.sh

lint: $(VENV)/tools.stamp $(VENV)/package.stamp
	ruff check .
	ruff format --check .
	@clang-format --dry-run --Werror $(NATIVE_CODE)
	mypy
	python -m mypy.stubtest tacta._core --ignore-disjoint-bases

format: $(VENV)/tools.stamp
	ruff check --fix .
	ruff format .
	@clang-format -i $(NATIVE_CODE)

bench: $(VENV)/tools.stamp $(VENV)/package.stamp
	$(PIP) --group peers
	python -m benchmarks --all

clean:
	rm -rf $(VENV) build dist out

$(VENV)/build.stamp: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(PIP) 'pip>=25.1'
	$(PIP) --group build
	touch $@

$(VENV)/package.stamp: $(VENV)/build.stamp $(PACKAGE)
	@echo "Compiling tacta. The first time takes a few minutes."
	$(INSTALL) .
	touch $@

$(VENV)/tools.stamp: $(VENV)/build.stamp | $(VENV)/package.stamp
	$(INSTALL) --group lint --group test --group bench '.[$(EXTRAS)]'
	! command -v npm >/dev/null || npm install --silent --global --prefix $(VENV) pyright@1.1
	touch $@
