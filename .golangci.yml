version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gochecknoinits
    - gocritic
    - intrange
    - misspell # with no locale, so it takes UK and US spellings alike
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocritic:
      disabled-checks:
        - appendAssign # appending into a scratch slice is how the hot paths avoid allocating
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: _test\.go # a test's helper takes its numbers where the reader can see them
        linters: [unparam]
        text: always receives

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
