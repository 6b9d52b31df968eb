version: "2"

run:
  build-tags: [system]
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [perceptronlab]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  exclusions:
    generated: disable # ./build.sh test leaves vet to the linter
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - {path: '_gen(_wasm)?\.go', linters: [gocritic, intrange]} # their style is the templates'
      - {path: sim/dataset/workbook.go, linters: [depguard], text: encoding/xml} # the library for .xlsx brings it in

  settings:
    misspell:
      locale: UK
      mode: restricted # comments only: identifiers follow Go, CSS and the settings' names
      ignore-rules: [color, center, dialog, optimizer]
    nolintlint:
      require-explanation: true
      require-specific: true
    gocritic:
      disabled-checks: [captLocal] # the textbook's X, W and R
    revive:
      enable-default-rules: true
      rules:
        - name: early-return
        - name: use-any
        - name: file-length-limit
          arguments: [{max: 450}]

    # Imports run one way. Each rule names all that a package may import from this module;
    # docs/architecture.md says why. Tests may reach further.
    depguard:
      rules:
        assets:
          list-mode: lax
          files: ["**/assets/*.go", "!$test"]
          deny: &upward
            - {pkg: perceptronlab, desc: "imports run one way: see the table in .golangci.yml"}
        problem:
          list-mode: lax
          files: ["**/sim/problem/*.go", "!$test"]
          deny: *upward
          allow: [perceptronlab/assets, perceptronlab/sim/internal/errs]
        sim: # not problem, which would bring in the assets
          list-mode: lax
          files: ["**/sim/*.go", "**/sim/internal/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/sim/internal, perceptronlab/sim$]
        beside-sim:
          list-mode: lax
          files: ["**/sim/elementary/**", "**/sim/gateproof/**", "**/sim/ink/**", "**/sim/marginloss/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/sim$, perceptronlab/sim/internal]
        dataset:
          list-mode: lax
          files: ["**/sim/dataset/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/sim$, perceptronlab/sim/dataset, perceptronlab/sim/internal, perceptronlab/sim/problem]
        run:
          list-mode: lax
          files: ["**/sim/run/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/sim]
        scene-and-locale:
          list-mode: lax
          files: ["**/render/scene/**", "**/render/locale/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/assets, perceptronlab/sim/problem]
        export-and-ui:
          list-mode: lax
          files: ["**/render/export/**", "**/render/ui/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/render/internal, perceptronlab/render/scene, perceptronlab/sim/problem]
        plot:
          list-mode: lax
          files: ["**/render/plot/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/render/locale, perceptronlab/render/scene, perceptronlab/sim]
        screen:
          list-mode: lax
          files: ["**/render/screen/**", "!$test"]
          deny: *upward
          allow: [perceptronlab/render/internal, perceptronlab/render/scene, perceptronlab/render/screen/kage, perceptronlab/render/ui, perceptronlab/sim/problem]
        teaching:
          list-mode: lax
          files: ["**/internal/{lesson,exercise,document}/**", "**/internal/drill/**", "**/internal/{marking,numpy}/**", "**/internal/runfile/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/assets
            - perceptronlab/internal/document
            - perceptronlab/internal/drill
            - perceptronlab/internal/exercise
            - perceptronlab/internal/marking
            - perceptronlab/internal/numpy
            - perceptronlab/internal/runfile
            - perceptronlab/internal/stored
            - perceptronlab/render/locale
            - perceptronlab/sim
        runstore:
          list-mode: lax
          files: ["**/internal/runstore/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/internal/stored
            - perceptronlab/render/ui
            - perceptronlab/sim
        work:
          list-mode: lax
          files: ["**/internal/work/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/sim$
        widget:
          list-mode: lax
          files: ["**/internal/widget/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/render/locale
            - perceptronlab/render/plot
            - perceptronlab/render/scene
            - perceptronlab/render/ui
            - perceptronlab/sim
        lab:
          list-mode: lax
          files: ["**/internal/lab/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/internal/runstore
            - perceptronlab/internal/widget
            - perceptronlab/internal/work
            - perceptronlab/render/ui
            - perceptronlab/sim
        figure:
          list-mode: lax
          files: ["**/internal/figure/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/internal/lab
            - perceptronlab/internal/widget
            - perceptronlab/internal/work
            - perceptronlab/render/locale
            - perceptronlab/render/plot
            - perceptronlab/render/scene
            - perceptronlab/render/ui
            - perceptronlab/sim
        picture:
          list-mode: lax
          files: ["**/internal/picture/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/internal/figure
            - perceptronlab/internal/lab
            - perceptronlab/internal/widget
            - perceptronlab/internal/work
            - perceptronlab/render/export
            - perceptronlab/render/locale
            - perceptronlab/render/plot
            - perceptronlab/render/scene
            - perceptronlab/render/ui
            - perceptronlab/sim
        screens: # none knows another, a sheet or the app
          list-mode: lax
          files: ["**/internal/screens/**", "**/internal/{stage,writing}/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/assets
            - perceptronlab/internal/drill
            - perceptronlab/internal/exercise
            - perceptronlab/internal/figure
            - perceptronlab/internal/lab
            - perceptronlab/internal/lesson
            - perceptronlab/internal/numpy
            - perceptronlab/internal/screens$
            - perceptronlab/internal/widget
            - perceptronlab/internal/work
            - perceptronlab/internal/writing
            - perceptronlab/render/locale
            - perceptronlab/render/plot
            - perceptronlab/render/scene
            - perceptronlab/render/ui
            - perceptronlab/sim
        sheets: # likewise
          list-mode: lax
          files: ["**/internal/sheets/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/internal/figure
            - perceptronlab/internal/lab
            - perceptronlab/internal/picture
            - perceptronlab/internal/runfile
            - perceptronlab/internal/runstore
            - perceptronlab/internal/screens$
            - perceptronlab/internal/widget
            - perceptronlab/internal/work
            - perceptronlab/render/locale
            - perceptronlab/render/plot
            - perceptronlab/render/scene
            - perceptronlab/render/ui
            - perceptronlab/sim
        app:
          list-mode: lax
          files: ["**/internal/app/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/internal/exercise
            - perceptronlab/internal/figure
            - perceptronlab/internal/lab
            - perceptronlab/internal/lesson
            - perceptronlab/internal/picture
            - perceptronlab/internal/screens
            - perceptronlab/internal/sheets
            - perceptronlab/internal/stage
            - perceptronlab/internal/widget
            - perceptronlab/internal/work
            - perceptronlab/internal/writing
            - perceptronlab/render/locale
            - perceptronlab/render/scene
            - perceptronlab/render/ui
            - perceptronlab/sim
        platforms:
          list-mode: lax
          files: ["**/web/*_js.go", "!**/main_js.go", "**/internal/desktop/**", "!$test"]
          deny: *upward
          allow:
            - perceptronlab/assets
            - perceptronlab/internal/disk
            - perceptronlab/render/export
            - perceptronlab/render/scene
            - perceptronlab/render/screen
            - perceptronlab/render/ui
            - perceptronlab/sim$
            - perceptronlab/sim/dataset
            - perceptronlab/sim/problem
        ebitengine:
          list-mode: lax
          files: ["!**/render/screen/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only render/screen draws with Ebitengine}
        download-size:
          list-mode: lax
          files:
            - "**/assets/*.go"
            - "**/sim/**"
            - "**/render/**"
            - "**/internal/{app,document,drill,exercise,writing,figure,lab,picture,screens,sheets,stage,widget,work,lesson,numpy,runfile,runstore,stored}/**"
            - "**/web/*_js.go"
            - "!$test"
          deny:
            - {pkg: encoding/gob, desc: &heavy too large for the wasm}
            - {pkg: encoding/xml, desc: *heavy}
            - {pkg: github.com/spf13/cobra, desc: *heavy}
            - {pkg: golang.org/x/text/language, desc: *heavy}
            - {pkg: html, desc: *heavy}
            - {pkg: math/big, desc: *heavy}
            - {pkg: net/http, desc: *heavy}
            - {pkg: regexp, desc: *heavy}
            - {pkg: text/template, desc: *heavy}
