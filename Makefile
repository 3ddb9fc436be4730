PREFIX   ?= /usr/local
VERSION  ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
FUZZTIME ?= 10m

# With functions on cache lines, the hot loops' speed depends less on the linker's luck.
GO_BUILD  = go build -tags page -trimpath -ldflags '-s -w -funcalign=64 -X main.version=$(VERSION)'
WASM      = GOOS=js GOARCH=wasm
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64

# Property tests try the same cases on every run.
export RAPID_SEED ?= 1

.PHONY: build run test test-go test-wasm test-page lint fuzz install dist models reproduce bench clean

build: web/dist/.built
	$(GO_BUILD) -o bin/whowrote ./tools/whowrote

# With CORPUS, AI-SOCO's folder, the page offers held-out files as examples.
run: build
	bin/whowrote serve $(if $(ADDR),--addr '$(ADDR)') $(if $(CORPUS),--examples '$(CORPUS)/dev.csv')

web/node_modules/.package-lock.json: web/package.json web/package-lock.json
	cd web && npm ci --no-audit --no-fund

PAGE_SOURCES = go.mod $(shell find core wasm tools/typegen web/engine web/src web/scripts web/demo -type f -not -name calls.ts -not -name '*_test.go' -not -path '*/testdata/*')

web/dist/.built: web/node_modules/.package-lock.json $(PAGE_SOURCES)
	cd web && npm run --silent build
	touch $@

# The browsers mostly wait, so the three parts run side by side.
test: build
	$(MAKE) -j3 test-go test-wasm test-page

test-go:
	go test ./...

# A .wasm takes only a small environment.
test-wasm:
	$(WASM) go test -exec 'env -i PATH="$(PATH)" RAPID_SEED=$(RAPID_SEED) "$(shell go env GOROOT)/lib/wasm/go_js_wasm_exec"' ./core/...

test-page: build
	cd web && npm test

bin/golangci-lint:
	GOBIN='$(CURDIR)/bin' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

lint: bin/golangci-lint web/dist/.built
	bin/golangci-lint run --build-tags page ./...
	$(WASM) bin/golangci-lint run ./wasm/...
	$(WASM) go vet -tags lean ./wasm
	cd web && npm run --silent lint

fuzz:
	for package in $$(go list ./core/...); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 1x $$package || exit; done; done

install: build
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install bin/whowrote '$(DESTDIR)$(PREFIX)/bin/whowrote'

dist: $(PLATFORMS:%=dist/whowrote-%) build
	bin/whowrote site --single-file -o dist/whowrote.html
	cd web && npx tsx scripts/pack.ts ../dist

dist/whowrote-%: web/dist/.built FORCE
	mkdir -p $@
	CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(GO_BUILD) -o $@/ ./tools/whowrote
	cp LICENSE README.md $@
	tar -czf $@.tar.gz -C dist $(@F)
	rm -r $@

FORCE:

need = $(if $($(1)),,$(error set $(1) to $(2); docs/benchmarks.md says where to get it))

models:
	$(call need,CORPORA,the folder that holds the corpora)
	go build -o bin/trainer ./tools/whowrote
	cd '$(CORPORA)/ai-soco' && '$(CURDIR)/bin/trainer' train train.csv -o '$(CURDIR)/web/models/ai-soco.model'
	cd '$(CORPORA)/ai-soco' && '$(CURDIR)/bin/trainer' train train.csv --method paper -o '$(CURDIR)/web/models/ai-soco-paper.model'
	rm bin/trainer
	go run ./tools/habits '$(CORPORA)' core/style/habit/usual.txt
	go run ./tools/style '$(CORPORA)' web/models/style.model
	go run ./tools/audit '$(CORPORA)'

reproduce:
	$(call need,CORPUS,the folder that holds AI-SOCO's train.csv)
	go run ./tools/bench -ai-soco '$(CORPUS)' ablations

# scikit-learn, fastText and Dolos, whose parsers compile against Node's own headers.
bin/peers/.installed:
	if command -v micromamba; then micromamba create -y -p '$(CURDIR)/$(@D)' -c conda-forge python=3.12 scikit-learn fasttext; \
	else python3 -m venv $(@D) && $(@D)/bin/pip install scikit-learn fasttext; fi
	npm_config_nodedir="$$(node -p 'path.resolve(process.execPath, "../..")')" npm install --prefix $(@D) --no-audit --no-fund @dodona/dolos-lib@3.5.1
	touch $@

ONLY ?= accuracy style reading weekly copies disguises term speed peers scale page
bench: build $(if $(filter peers disguises,$(ONLY)),bin/peers/.installed)
	$(call need,CORPORA,the folder that holds the corpora)
	$(if $(filter-out page,$(ONLY)),go run ./tools/bench -corpora '$(CORPORA)' $(filter-out page,$(ONLY)))
	$(if $(filter page,$(ONLY)),cd web && npm run --silent bench -- '$(abspath $(CORPORA))')

clean:
	rm -rf bin dist web/dist web/node_modules web/test-results
