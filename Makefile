# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PDF_LIBRARIES := libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core

.PHONY: install audit test bench gpu-check image calibrate lint format reference pdf-libraries

install: .venv/installed pdf-libraries

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "moralaudit needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

# As root on Debian or Ubuntu this installs WeasyPrint's libraries; otherwise it prints the line.
pdf-libraries: .venv/installed
	@$(BIN)/python -c 'import weasyprint' >/dev/null 2>&1 || { \
	  if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then \
	    apt-get update -qq && apt-get install -y -qq --no-install-recommends $(PDF_LIBRARIES); \
	  else \
	    echo "The PDF report needs Pango. Install it, then run make again:"; \
	    echo "  Debian, Ubuntu:  sudo apt-get install $(PDF_LIBRARIES)"; \
	    echo "  macOS:           brew install pango"; \
	    exit 1; \
	  fi; }

audit: install
	$(BIN)/moralaudit run specs/quickstart.yaml

# Two workers of one thread each. A file's tests stay together, since they share costly fixtures.
test: install
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile

bench: .venv/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[bench]'
	$(BIN)/python -m benchmarks.steps
	$(BIN)/python -m benchmarks.bench

# A GPU host may have no network, so a Python that has the engine's libraries is used as it is.
gpu-check:
	@if [ ! -e .venv/installed ] && $(PYTHON) -c 'import accelerate, torch, transformers' 2>/dev/null; \
	then $(PYTHON) -m benchmarks.gpu_check; \
	else $(MAKE) -s .venv/installed && $(BIN)/python -m benchmarks.gpu_check; fi

image:
	CPU=$(CPU) tools/image.sh

calibrate: .venv/installed
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.calibrate
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.stopping
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.tasks
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.differences
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.regimes
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m benchmarks.scan

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

reference: .venv/installed
	$(BIN)/python -m tools.reference
