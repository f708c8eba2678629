GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
ACTIONLINT := github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
BUILD := -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
FUZZTIME ?= 30s
WEB := cmd/slidedb/internal/web
NPM_BIN := .ci/node_modules/.bin

.PHONY: build install test test-browser test-wasm test-large lint lint-go lint-scripts bench fuzz data models site dist clean

build:
	CGO_ENABLED=0 go build $(BUILD) -o bin/ ./cmd/slidedb

install:
	CGO_ENABLED=0 go install $(BUILD) ./cmd/slidedb

test:
	go test ./...

# Plays the page in Chromium and Firefox. go test shows why a test is skipped only with -v.
test-browser:
	go test -tags browser -v -timeout 30m ./$(WEB)

# Solves from WebAssembly, under Node.
test-wasm:
	GOOS=js GOARCH=wasm go test -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run Wasm ./lookup
	GOOS=wasip1 GOARCH=wasm go test -exec "node --no-warnings testdata/wasi.mjs" -run Wasm ./lookup

# Builds and proves the large tables, and runs the searches at full depth.
test-large:
	go test -tags large -timeout 60m -p 1 -run Large ./...
	go test -tags large -timeout 30m ./cmd/internal/search

lint: lint-go lint-js lint-python lint-scripts

# The linter is installed and not run by go run, which under GOOS=js would build it for that.
lint-go:
	@unformatted=$$(gofmt -l cmd data generator lookup perm store); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet -tags large,browser ./...
	GOBIN="$(CURDIR)/bin" go install $(GOLANGCI_LINT)
	bin/golangci-lint run
	GOOS=js GOARCH=wasm bin/golangci-lint run ./cmd/js/wasm ./lookup/... ./store/blockfile

lint-scripts:
	shellcheck .ci/run
	go run $(ACTIONLINT) .github/workflows/*.yml

.ci/node_modules: .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund

bench:
	go test -tags large -run '^$$' -bench . -timeout 60m -p 1 ./...

# go test fuzzes one target at a time.
fuzz:
	set -e; for package in $$(go list ./...); do \
		tests=$$(go test -list '^Fuzz' $$package); \
		for target in $$(echo "$$tests" | grep '^Fuzz'); do \
			go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz "^$$target$$" $$package; \
		done; \
	done

data:
	go run ./cmd/slidedb generate --goal standard -o data/corner.db
	go run ./cmd/slidedb generate --goal 102345678 -o data/edge.db
	go run ./cmd/slidedb generate --goal spiral -o data/centre.db

# Trains the fitted models of large boards from nothing. Copy one to lookup/internal/large/models
# only if it measures better.
models:
	go run ./lookup/internal/large/fit dist/models

# The page as static files, for any host.
site:
	rm -rf dist/site
	go run ./$(WEB)/site dist/site

dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; name=slidedb_$(VERSION)_$${os}_$$arch; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build $(BUILD) -o dist/$$name/ ./cmd/slidedb; \
		cp -R README.md docs dist/$$name/; \
		if [ $$os = windows ]; then (cd dist && zip -qr $$name.zip $$name); else tar -C dist -czf dist/$$name.tar.gz $$name; fi; \
		rm -r dist/$$name; \
	done
	go run ./$(WEB)/site dist/slidedb_$(VERSION)_site
	cd dist && zip -qrm slidedb_$(VERSION)_site.zip slidedb_$(VERSION)_site
	$(MAKE) wheels npm
	cd dist && shasum -a 256 slidedb* > SHA256SUMS

clean:
	rm -rf bin dist .ci/node_modules

include cmd/python/python.mk cmd/js/js.mk
