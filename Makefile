# make run plays the tour; make test is all that CI runs. Each installs what it lacks.

LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)/golangci-lint

# The tests in which goroutines share data: shows of one scene, sound that is decoded side by side, the deck, and the whole studio.
CONCURRENT := SideBySide|AllocatesNothing|TimeOf|AfterACollection|Monkey|AmendsAreMade|QuickSuccession|HangsWith|ATapBetween|ChangeOfTierWhile|SleepsAndWakes

# Property tests draw the same cases on every run. Set another seed to look further.
export RAPID_SEED ?= 1
export RAPID_NOFAILFILE := true

# The moment of each showcase that the README shows.
STILLS := tactical@contact stealth@light+0.6s tactics@execute-0.5s arpg@parry+0.3s rts@battle+1.1s arcade@rings+1s

# The moments of the gallery that the manual of effects shows.
CUES := vfx-gallery@environment+0.58s @signs+13.73s @signs+11.01s @signs+19.04s @powers+2.00s @powers+10.65s @powers+7.20s \
	@debris+3.93s @staff+2.16s @vehicles+4.50s @weather+2.34s @weather+21.08s

.PHONY: run build test lint audit docs

run: build
	@scripts/run.sh

build:
	go build -o bin/v4preview ./cmd/v4preview

test: lint
	@scripts/install.sh test
	V4PREVIEW_TEST_STRICT=1 scripts/desktop.sh go test -count=1 ./...
	go test -count=1 -race -short -run '$(CONCURRENT)' ./internal/studio ./internal/studio/deck ./internal/delta ./presentation ./presentation/audio

lint: $(LINT)
	@unformatted=$$(go list -f '{{.Dir}}' ./... | tr '\n' '\0' | xargs -0 gofmt -l) && \
		test -z "$$unformatted" || { echo "gofmt would change:" $$unformatted; exit 1; }
	go build ./...
	go vet ./...
	$(LINT) run ./...

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

# Takes too long for CI without a graphics card, so run it after changing how a showcase looks.
audit: build
	mkdir -p out
	bin/v4preview audit $(foreach still,$(STILLS),$(firstword $(subst @, ,$(still)))) --report out/audit

# Rewrites the pages and pictures that are made from the product.
docs: build
	go test ./presentation -run TestTheReferenceIsCurrent -update
	for still in $(STILLS); do bin/v4preview shot $${still%@*} --at $${still#*@} -o docs/cells/$${still%@*}.png || exit; done
	bin/v4preview shot drill-build-order --at 78.5s --size 960x540 -o docs/build-order.png
	bin/v4preview shot drill-parry --at 5.3s --size 960x540 -o docs/parry-bar.png
	bin/v4preview shot vfx-budget --at 27.6s -o docs/budgets.png
	go run ./internal/gallery -o docs/effects.png -size 336x224 -columns 4 -scale 2 $(CUES)
	bin/v4preview record docs/tour-gif.yaml -o docs/tour.gif --size 576x324 --fps 10 --colors 160
	for cell in tactical stealth tactics arpg rts arcade; do go run ./internal/gallery -o assets/pack/$$cell/thumbnail.jpg -size 1920x1080 -scale 2 -no-hud docs/thumbnails.yaml@$$cell || exit; done
	go run ./internal/studio/drive/walk 'key Escape' 'wait 3s' 'shot docs/home.png' \
		'open stealth' 'key I' 'click mara.moving' 'point 0,0' 'wait 6s' 'shot docs/studio.png'
