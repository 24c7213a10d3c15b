version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - lll
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    lll:
      line-length: 120
      tab-width: 1
    exhaustive:
      # A switch over the rules of piles names every case, and a default does not excuse it.
      check: [switch]
      ignore-enum-types: ^(.*/formula\.Op|.*/(base|intake|output)/.*|.*/kind\.Reason|.*/generator\.gate|.*/plural\.Form)$
      ignore-enum-members: opCount$
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^(rules\.(Game\.(Plies|Over|Each|Final)|Starts\.At|Test\.(Of|Eval)|Meter\.Spend|Bounded)|formula\.Formula\.(Eval|Fail))$
          msg: it throws; outside a search use rules/checked.go
        - pattern: ^(rules|formula)\.\w+\.(NeverStuck|Steps|Linear|Coef|Within|Axis|Base|Cost|Direction|Normal|Reach|Result|Eval|Of|After|Always|Never|SumOfAll|Selects|Bounds|Holds)$
          msg: the second method takes nothing derived from the task
        - pattern: ^rules\.(Operations|Memory|Remembers|Has|CanPass|AsBound|Terms|LegalMoves|IsOver|Holds|StartAt|Bounded)$
          msg: the second method takes nothing derived from the task
        - pattern: ^(rules\.(Game|Move|Step|Test|Starts|Question|Cond)|formula\.Formula)\.\w+$
          msg: in minimax only parsed.go reads a compiled game
    # A rule for each floor, from the top. It lists all of Kucha that the floor may import.
    depguard:
      rules:
        front-ends:
          list-mode: lax
          files: ["${base-path}/cmd/kucha/**", "${base-path}/internal/web/**", "!$test"]
          deny: &kucha [{ pkg: kucha/, desc: imports point down the floors of docs/architecture.md }]
          allow:
            - kucha/internal/web
            - kucha/internal/app
            - kucha/internal/store/setdir
            - kucha/templates
            - kucha/internal/school
            - kucha/checker
            - kucha/internal/intake/answersheet
            - kucha/internal/intake/taskform
            - kucha/internal/kind$
            - kucha/internal/kind/kinds
            - kucha/solver$
            - kucha/solver/rules
            - kucha/output
            - kucha/game
            - kucha/internal/base
        app:
          list-mode: lax
          files: ["${base-path}/internal/app/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/store
            - kucha/templates
            - kucha/internal/school
            - kucha/checker
            - kucha/internal/intake
            - kucha/generator
            - kucha/internal/kind/course
            - kucha/internal/kind$
            - kucha/internal/kind/kinds
            - kucha/solver$
            - kucha/solver/rules
            - kucha/output
            - kucha/game
            - kucha/internal/base
        store:
          list-mode: lax
          files: ["${base-path}/internal/store/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/school
            - kucha/checker
            - kucha/game
            - kucha/internal/base
        templates:
          list-mode: lax
          files: ["${base-path}/templates/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/templates
            - kucha/internal/school
            - kucha/checker
            - kucha/internal/intake/answersheet
            - kucha/internal/intake/chat
            - kucha/internal/intake/photo$
            - kucha/internal/intake/reader
            - kucha/internal/intake/prose
            - kucha/internal/kind/course
            - kucha/internal/kind/piles/wording
            - kucha/internal/kind$
            - kucha/internal/kind/kinds
            - kucha/solver$
            - kucha/solver/rules
            - kucha/solver/formula
            - kucha/output/doc
            - kucha/output/form
            - kucha/output/typeset
            - kucha/solver/slips
            - kucha/game
            - kucha/internal/base
        school:
          list-mode: lax
          files: ["${base-path}/internal/school/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/checker
            - kucha/internal/intake/photo$
            - kucha/internal/intake/roster
            - kucha/internal/kind$
            - kucha/game
            - kucha/internal/base
        checker:
          list-mode: lax
          files: ["${base-path}/checker/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/intake
            - kucha/internal/kind$
            - kucha/internal/kind/kinds
            - kucha/solver/slips
            - kucha/game
            - kucha/internal/base
        intake:
          list-mode: lax
          files: ["${base-path}/internal/intake/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/intake
            - kucha/internal/kind$
            - kucha/internal/kind/kinds
            - kucha/solver/rules
            - kucha/output/doc
            - kucha/output/form
            - kucha/game
            - kucha/internal/base
        generator:
          list-mode: lax
          files: ["${base-path}/generator/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/kind$
            - kucha/internal/kind/kinds
            - kucha/internal/kind/piles
            - kucha/internal/kind/course
            - kucha/solver$
            - kucha/solver/rules
            - kucha/solver/formula
            - kucha/game
            - kucha/internal/base
        kind:
          list-mode: lax
          files: ["${base-path}/internal/kind/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/kind
            - kucha/solver
            - kucha/output/doc
            - kucha/output/typeset
            - kucha/game
            - kucha/internal/base
        solver:
          list-mode: lax
          files: ["${base-path}/solver/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/solver/
            - kucha/game
            - kucha/internal/base
        output:
          list-mode: lax
          files: ["${base-path}/output/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/output/
            - kucha/internal/base
        game:
          list-mode: lax
          files: ["${base-path}/game/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/base
        base:
          list-mode: lax
          files: ["${base-path}/internal/base/**", "!$test"]
          deny: *kucha
          allow:
            - kucha/internal/base
  exclusions:
    rules:
      - { linters: [forbidigo], text: it throws, path: "^solver/((rules|formula)/)?[^/]+$|_test\\.go$" }
      - { linters: [forbidigo], text: second method|only parsed, path-except: ^solver/minimax/ }
      - { linters: [forbidigo], text: second method|only parsed, path: _test\.go$ }
      - { linters: [forbidigo], text: only parsed, path: /parsed\.go$ }
      # A kind's methods are described once, in the interfaces of internal/kind.
      - { linters: [revive], text: exported method, path: "^internal/kind/(piles|lessons|circle|course)/[^/]+$" }
      # So are those of a circle's rules, in games.Rules.
      - { linters: [revive], text: exported method, path: "^internal/kind/circle/games/" }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
