# Each target sets up what it needs in .venv. The machine needs Python 3.11+ and a C++20 compiler.
PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)

PACKAGE := pyproject.toml CMakeLists.txt $(shell find src csrc assets web/boards web/client web/widget bindings/python -type f -not -name '*.pyc')
NATIVE_CODE = $(shell find csrc bindings src tests examples benchmarks tools \
	-name node_modules -prune -o \( -name '*.[ch]pp' -o -name '*.[ch]' \) -print)
SCRIPTS := *.mjs bindings/js/*.mjs bindings/js/src web tests/js benchmarks/rows/*.mjs examples/*.html \
	examples/*.mjs
NODE_TOOLS := node_modules/.package-lock.json
PRETTIER := node_modules/.bin/prettier --log-level warn
EXTRAS := dask,gymnasium,image,numba,onnx,openspiel,pettingzoo,plot,server,widget
PIP := python -m pip install --quiet --disable-pip-version-check
INSTALL := $(PIP) --no-build-isolation --config-settings build-dir=build/wheel

.PHONY: demo docs js site check test test-full sanitize sanitize-full fuzz test-arm test-windows \
	test-firefox test-pythons test-lowest lint lint-native format bench clean

demo: $(VENV)/package.stamp
	tacta demo

js: $(VENV)/build.stamp $(NODE_TOOLS)
	@tools/build_js.sh

site: js
	@node_modules/.bin/tsc --project web/site
	@node web/site/build.mjs

docs: $(VENV)/tools.stamp $(VENV)/package.stamp
	python tools/manual/build.py

check: lint site
	pytest -n auto -m "not slow and not full"

test: lint site docs
	pytest -n auto

test-full: test lint-native sanitize-full fuzz test-pythons test-lowest
	$(PIP) --group torch --group wheels
	pytest -m full -n auto --dist loadgroup

sanitize: $(VENV)/tools.stamp $(VENV)/package.stamp
	tools/sanitize.sh clang++:address g++:thread
	TACTA_BUILD=build/clang++-address pytest tests/embedding/test_c_library.py

sanitize-full: $(VENV)/build.stamp
	TACTA_SOAK=5 tools/sanitize.sh g++:address g++:thread clang++:address clang++:thread

fuzz: $(VENV)/package.stamp
	tools/fuzz.sh

test-firefox: $(VENV)/tools.stamp $(VENV)/package.stamp site
	TACTA_CI=1 pytest -n auto -m full -k firefox tests/web

test-arm: $(VENV)/build.stamp
	tools/test_arm.sh

test-windows: $(VENV)/build.stamp
	tools/test_windows.sh

test-pythons: $(VENV)/tools.stamp
	for version in 3.12 3.13 3.14; do tools/test_python.sh $$version || exit; done

test-lowest: $(VENV)/build.stamp
	tools/test_lowest.sh

lint: $(VENV)/tools.stamp $(VENV)/package.stamp $(NODE_TOOLS)
	ruff check .
	ruff format --check .
	@clang-format --dry-run --Werror $(NATIVE_CODE)
	$(PRETTIER) --check $(SCRIPTS)
	shellcheck --external-sources .ci/run tools/*.sh
	node_modules/.bin/eslint --max-warnings 0 .
	node_modules/.bin/tsc --project web
	mypy
	lint-imports --no-cache --no-logo
	python -m mypy.stubtest tacta._core --ignore-disjoint-bases

lint-native: $(VENV)/tools.stamp
	tools/lint_native.sh

format: $(VENV)/tools.stamp $(NODE_TOOLS)
	ruff check --fix .
	ruff format .
	@clang-format -i $(NATIVE_CODE)
	$(PRETTIER) --write $(SCRIPTS)

bench: $(VENV)/tools.stamp $(VENV)/package.stamp js
	$(PIP) --group peers
	python -m benchmarks --all

clean:
	rm -rf $(VENV) .cache build dist out node_modules

$(NODE_TOOLS): package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20.19 or later: https://nodejs.org"; false; }
	npm ci --silent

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
	$(INSTALL) --group docs --group lint --group test --group bench '.[$(EXTRAS)]'
	npm install --silent --global --prefix $(VENV) pyright@1.1
	touch $@
