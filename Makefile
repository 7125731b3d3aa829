# Each target sets up what it needs in .venv, with Python 3.11+ alone.
PYTHON ?= python3
BIN := .venv/bin
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
endif

.PHONY: play test test-web lint bench soak animation

play: .venv/ready-play
	$(BIN)/python -m game $(ARGS)

test: .venv/ready-test
	$(BIN)/python -m pytest $(ARGS)

# In real browsers. docs/web.md says what they need.
BROWSERS ?= chromium firefox
GAMES ?= levels levels/lantern
test-web: .venv/ready-web
	SKID_BROWSERS='$(BROWSERS)' $(BIN)/python -m pytest tests/web/test_in_browsers.py $(ARGS)
	for browser in $(if $(GAMES),$(BROWSERS)); do \
	  $(BIN)/python -m bench.web routes $(GAMES) --browser $$browser || exit; done

lint: .venv/ready-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/ready-bench
	$(BIN)/python -m bench $(ARGS)

soak: .venv/ready-play
	$(BIN)/python -m bench.soak $(ARGS)

animation: .venv/ready-art
	$(BIN)/python -m assets.animation

# Each mark is made last, so that a set-up that failed is tried again.
.venv/ready:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Skid needs Python 3.11 or later. Name one: make PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv .venv || \
	  { echo "On Debian or Ubuntu, first run: sudo apt install python3-venv" >&2; exit 1; }
	@touch $@

.venv/ready-%: pyproject.toml .venv/ready
	$(BIN)/python -m pip install --quiet --editable '.$(if $(filter play,$*),,[$*])'
	@touch $@
