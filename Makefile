# A thin front for CMake, the generator and the tests. `make help` lists the commands.
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)
URCHIN_WERROR ?= OFF
export URCHIN_CACHE ?= $(HOME)/.cache/urchin
export URCHIN_REQUIRE_TOOLS ?= OFF
export URCHIN_BUILD := $(abspath $(BUILD))
export NAME PREFIX

MAKEFLAGS += --no-print-directory
PYTHON := "$(URCHIN_CACHE)/venv/bin/python"
SETUP := tools/setup/install
CONFIGURE := cmake -S . -DURCHIN_WERROR=$(URCHIN_WERROR) -DURCHIN_REQUIRE_TOOLS=$(URCHIN_REQUIRE_TOOLS) \
	-DCMAKE_RULE_MESSAGES=OFF
COMPILE := cmake --build $(BUILD) --parallel $(JOBS)
CHECKS := check-tidy check-ctest check-pytest check-asan check-tsan

.PHONY: all help run test generate lock lint docs bench install package backend setup clean \
	level-zero-test-driver gpu-pack configure configure-tests build-tests $(CHECKS)

all: configure ## Build the libraries and tools into build/
	$(COMPILE)

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-24s%s\n", $$1, $$2}' Makefile

run: ## Set up, generate, build, and run the C example on every device
	@$(SETUP) build
	@$(MAKE) generate
	@$(MAKE) configure
	$(COMPILE) --target urchin first_program
	$(BUILD)/bin/first_program

test: ## Set up, then run the lint, the drift check and all tests
	@$(MAKE) configure-tests
	@$(MAKE) lint
	@$(MAKE) -j$(JOBS) --keep-going --output-sync=target $(CHECKS)

generate: ## Rebuild generated/ from spec/
	@$(SETUP) generator
	@$(PYTHON) -m generator

lock: ## Add the spec's new values, layouts and slots to the ABI lock
	@$(SETUP) generator
	@$(PYTHON) -m generator --lock

lint: ## Check drift, formatting and types
	@$(SETUP) docs
	$(PYTHON) -m generator --check
	$(PYTHON) -m ruff check
	$(PYTHON) -m ruff format --check
	$(PYTHON) -m mypy
	$(PYTHON) -m tools.lint format

docs: generate ## Build the HTML spec and manual into build/docs
	@$(SETUP) docs
	$(PYTHON) -m sphinx --quiet --fresh-env --fail-on-warning --doctree-dir $(BUILD)/doctrees docs $(BUILD)/docs

bench: configure-tests ## Measure against bare drivers and Intel's runtime
	$(COMPILE) --target benchmarks
	@for benchmark in $(BUILD)/bench/*; do \
		[ -f "$$benchmark" ] && [ -x "$$benchmark" ] || continue; \
		echo "== $$benchmark"; "$$benchmark" || exit; \
	done

install: configure ## Install lib/, include/ and bin/ under PREFIX
	$(COMPILE) --target urchin
	cmake --install $(BUILD) --prefix "$$PREFIX"

package: configure ## Build a .deb, a .tar.gz and the CUDA adapter's archive into build/packages
	@$(SETUP) package
	$(COMPILE) --target packages

backend: ## Scaffold backends/NAME
	@$(SETUP) generator
	@$(PYTHON) -m tools.new_backend -- "$$NAME"
	@$(MAKE) generate

level-zero-test-driver: configure-tests ## Build the software Level Zero driver
	$(COMPILE) --target ze_test_driver

gpu-pack: configure-tests ## Pack the tests and benchmarks for a machine with an NVIDIA GPU
	tools/gpu/pack $(BUILD)

setup: ## Install all that the tests need
	@$(SETUP) test

clean: ## Remove build/
	rm -rf $(BUILD)

configure:
	@command -v cmake >/dev/null || $(SETUP) build
	$(CONFIGURE) -B $(BUILD)

configure-tests: setup
	$(CONFIGURE) -B $(BUILD) -DURCHIN_TESTS=ON

# The checks run side by side. A leading + lets a build share this make's job slots.
build-tests:
	+cmake --build $(BUILD)

check-ctest: build-tests
	ctest --test-dir $(BUILD) --output-on-failure --no-tests=error

check-pytest: build-tests
	$(PYTHON) -m pytest

check-tidy: build-tests
	$(PYTHON) -m tools.lint tidy $(BUILD)

check-asan: SANITIZERS := address,undefined
check-tsan: SANITIZERS := thread
check-asan check-tsan: check-%:
	$(CONFIGURE) -B $(BUILD)/$* --log-level=WARNING -DURCHIN_TESTS=ON -DURCHIN_SANITIZE=$(SANITIZERS) \
		-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-g1
	+cmake --build $(BUILD)/$* --target $*-tests
	ctest --test-dir $(BUILD)/$* --output-on-failure --no-tests=error -L $*
