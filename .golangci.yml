version: "2"

run:
  build-tags: [large, browser]

linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, misspell, nolintlint, revive, unconvert, unparam]
  settings:
    depguard:
      rules:
        bbolt:
          files: ["!**/store/blockfile/**", "!$test"]
          deny: [{pkg: go.etcd.io/bbolt, desc: only blockfile knows the container}]
        search:
          files: ["**/internal/search/*.go", "!$test"]
          deny:
            - {pkg: github.com/slidedb/slidedb/lookup, desc: the searches and the tables check each other}
            - {pkg: github.com/slidedb/slidedb/store, desc: the searches and the tables check each other}
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
