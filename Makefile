GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo devel)
BUILD := -trimpath -ldflags '-s -w -X main.version=$(VERSION)'
FUZZTIME ?= 30s

.PHONY: build install test test-large lint lint-go lint-page bench fuzz data dist clean

build:
	CGO_ENABLED=0 go build $(BUILD) -o bin/ ./cmd/slidedb

install:
	CGO_ENABLED=0 go install $(BUILD) ./cmd/slidedb

# go test shows why a test is skipped only with -v, so the page's tests run with it.
test:
	go test $$(go list ./... | grep -v /internal/web)
	go test -v ./cmd/slidedb/internal/web

# Builds and proves both 12-cell tables, and runs the searches at full depth.
test-large:
	go test -tags large -timeout 30m -p 1 -run Large ./lookup ./cmd/slidedb
	go test -tags large -timeout 30m ./cmd/slidedb/internal/search

lint: lint-go lint-page

lint-go:
	@unformatted=$$(gofmt -l cmd data generator lookup perm store); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet -tags large ./...
	go run $(GOLANGCI_LINT) run

lint-page: .ci/node_modules
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.js cmd/slidedb/internal/web/page .ci/eslint.config.js
	.ci/node_modules/.bin/tsc --project .ci

.ci/node_modules: .ci/package-lock.json
	cd .ci && npm ci --no-audit --no-fund

bench:
	go test -run '^$$' -bench . -p 1 ./...

fuzz:
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzParse ./perm/board
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzReader ./perm/board
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzLoad ./store
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzSealed ./store
	go test -run '^$$' -fuzztime $(FUZZTIME) -fuzz FuzzGrade ./lookup/validate

data:
	go run ./cmd/slidedb generate --goal standard -o data/corner.db
	go run ./cmd/slidedb generate --goal 102345678 -o data/edge.db
	go run ./cmd/slidedb generate --goal spiral -o data/centre.db

dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; name=slidedb_$(VERSION)_$${os}_$$arch; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build $(BUILD) -o dist/$$name/ ./cmd/slidedb; \
		cp -R README.md docs dist/$$name/; \
		if [ $$os = windows ]; then (cd dist && zip -qr $$name.zip $$name); else tar -C dist -czf dist/$$name.tar.gz $$name; fi; \
		rm -r dist/$$name; \
	done
	cd dist && shasum -a 256 slidedb_* > SHA256SUMS

clean:
	rm -rf bin dist .ci/node_modules
