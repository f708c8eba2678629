# The Python package. Each target installs its tools into a virtual environment of its own under bin/.
PYTHON ?= python3
PYTHON_BUILD := $(CURDIR)/bin/python-build
PYTHON_LINT := $(CURDIR)/bin/python-lint
BUILD_WHEEL = cd cmd/python && SLIDEDB_VERSION='$(VERSION)' '$(PYTHON_BUILD)/bin/python' -B -m hatchling build -t wheel -d

.PHONY: python wheels test-python bench-python lint-python

python: bin/python-build/ready
	$(BUILD_WHEEL) ../../dist

wheels: bin/python-build/ready
	set -e; for platform in $(PLATFORMS); do \
		(export GOOS=$${platform%/*} GOARCH=$${platform#*/}; $(BUILD_WHEEL) ../../dist); \
	done

# Begins a recipe: installs a new wheel into $$away/wheel, a folder away from the checkout.
INSTALL_AWAY = set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; \
	($(BUILD_WHEEL) "$$away"); \
	$(PYTHON) -m venv "$$away/wheel"; \
	"$$away/wheel/bin/pip" install --quiet "$$away"/*.whl numpy pytest

# The install from git is of the last commit, and has no NumPy.
test-python: bin/python-build/ready
	$(INSTALL_AWAY); \
	$(PYTHON) -m venv "$$away/git"; \
	cd "$$away"; \
	wheel/bin/python -B -m pytest -p no:cacheprovider '$(CURDIR)/cmd/python/tests'; \
	git/bin/pip install --quiet 'git+file://$(CURDIR)#subdirectory=cmd/python'; \
	git/bin/python -c 'import slidedb; assert slidedb.distance("867254301") == 31'; \
	test "$$(git/bin/slidedb solve 123456078 --format moves)" = RR

bench-python: bin/python-build/ready
	$(INSTALL_AWAY); \
	"$$away/wheel/bin/python" -B cmd/python/tests/benchmark.py

lint-python: bin/python-lint/ready
	'$(PYTHON_LINT)/bin/ruff' check --no-cache .
	'$(PYTHON_LINT)/bin/ruff' format --no-cache --diff cmd
	'$(PYTHON_LINT)/bin/mypy' --strict --cache-dir '$(PYTHON_LINT)/cache' \
		cmd/python/src/slidedb cmd/python/hatch_build.py cmd/slidedb/internal/runner/probe.py cmd/slidedb/internal/runner/driver

bin/python-build/ready: cmd/python/pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet hatchling
	touch $@

bin/python-lint/ready: cmd/python/requirements-lint.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@
