GO_SDL := github.com/veandco/go-sdl2/sdl

# Without cgo, fio builds but has no window.
export CGO_ENABLED := 1

# The version names the commit, whatever GOFLAGS says; but never that of a repository round a copy.
export VCS_FLAG := -buildvcs=$(shell test -e .git && git rev-parse HEAD >/dev/null 2>&1 && echo true || echo false)

.PHONY: help run build install uninstall dist test lint bench art docs pictures build-deps dist-deps test-deps

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]/ && NF == 2 { printf "  make %-9s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Build and play; ARGS="--fullscreen" goes to `fio play`
	bin/fio play $(ARGS)

build: build-deps ## Build bin/fio, installing SDL2 if it is missing
	go build $(VCS_FLAG) -o bin/fio ./cmd/fio

install: ## Build, and install under PREFIX (/usr/local), staged in DESTDIR if that is set
	@sh packaging/build-and-install.sh

uninstall: ## Remove what install put under PREFIX
	@sh packaging/install.sh --uninstall

dist: dist-deps ## Build a tarball, a .deb and, given mingw, a Windows zip into dist/
	@sh packaging/dist.sh

test: test-deps ## Run every test, installing Xvfb, xdotool and Mesa if they are missing
	go test ./...

lint: build-deps ## Run golangci-lint, building it first if need be
	sh scripts/lint.sh ./...

bench: test-deps ## Run every benchmark, one package at a time
	go test -p 1 -run '^$$' -bench . -benchmem ./...

art: ## Regenerate assets/base; ART goes to tools/forge
	go run ./tools/forge $(ART)
	CGO_ENABLED=0 go run ./tools/catalogue

docs: ## Regenerate docs/reference.md from the Go types
	go generate ./internal/schema

pictures: build ## Redraw the docs' screenshots, the ending slides and the icon; needs ImageMagick
	sh scripts/pictures.sh
	FIO_PICTURES=1 go test ./cmd/fio -count 1 -run TestTutorial

build-deps dist-deps test-deps:
	@sh scripts/deps.sh $(@:-deps=)
	@if [ "$$(go list -f '{{.Stale}}' $(GO_SDL))" = true ]; then \
		echo "fio: the first build compiles the SDL bindings, which takes about two minutes." >&2; \
	fi
