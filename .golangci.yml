version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - nilerr
    - unconvert
    - unparam
    - wastedassign
  settings:
    staticcheck:
      # De Morgan's law does not always make a condition easier to read.
      checks: [all, -QF1001]
  exclusions:
    rules:
      - linters: [misspell]
        text: "`(ect|ists|mising|nonull)`"
formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [github.com/llegal/llegal]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
