# The JavaScript package and the page. The Makefile includes this.

.PHONY: npm test-js lint-js screenshot

# npm takes only a semantic version, so any other becomes a pre-release of 0.0.0.
NPM_VERSION = $(shell echo '$(VERSION)' | sed -E -e 's/^v?([0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?)$$/\1/' -e t \
	-e 's/[^0-9A-Za-z-]/-/g' -e 's/^/0.0.0-at-/')
NPM_TARBALL = dist/slidedb-$(NPM_VERSION).tgz

npm: .ci/node_modules
	rm -rf dist/npm dist/slidedb-*.tgz
	go run ./cmd/js dist/npm
	$(NPM_BIN)/tsc --project .ci/tsconfig.declarations.json --outDir dist/npm
	cp cmd/js/package.json dist/npm/
	cp docs/javascript.md dist/npm/README.md
	cd dist/npm && npm pkg set version=$(NPM_VERSION) && npm pack --silent --pack-destination ..
	rm -r dist/npm

# Tests the tarball as a user has it: installed in a folder away from the checkout. It needs Chromium.
test-js: npm
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; \
	cp -R cmd/js/test/. "$$away"; cd "$$away"; \
	npm install --no-audit --no-fund --offline "$(CURDIR)/$(NPM_TARBALL)"; \
	TARBALL="$(CURDIR)/$(NPM_TARBALL)" TOOLS="$(CURDIR)/.ci" node --test --test-concurrency=1 *.test.js

lint-js: .ci/node_modules
	$(NPM_BIN)/eslint --max-warnings 0 --config .ci/eslint.config.js cmd lookup .ci/eslint.config.js
	$(NPM_BIN)/tsc --project .ci
	$(NPM_BIN)/tsc --project .ci/tsconfig.offline.json
	$(NPM_BIN)/tsc --project .ci/tsconfig.package.json

# It needs Chromium.
screenshot:
	go test -tags browser -count 1 -run TestScreenshot ./$(WEB) -screenshot "$(CURDIR)/docs/page.png"
