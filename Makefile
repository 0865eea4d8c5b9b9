# Every target installs what it needs, into a cache that all clones share.
export TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/angelstep
TOOL_PATH := $(TOOLS)/bin:$(TOOLS)/conda/bin
export PATH := $(TOOL_PATH):$(PATH)
# With a shell named, make leaves finding commands to it, and it sees the PATH above.
SHELL := /usr/bin/env sh
# Trunk accepts only true and false here, where the convention is any value.
unexport NO_COLOR
PORT := 8080
EXAMPLE := maze
CORPUS := tests/faults
WASM := --target wasm32-unknown-unknown

.PHONY: example build-example
.PHONY: serve build pack test lint test-native test-wasm test-page test-install bench env test-tools my-program-tools
.PHONY: score licences native-lane wasm-lane

# Outside release mode there is no wasm-opt, and the page gets no service worker. Rust still optimises.
serve: my-program-tools
	@scripts/setup.sh serve
	exec trunk serve --offline --release false --dist target/serve --port $(PORT)

example:
	@scripts/setup.sh serve
	exec scripts/example.sh serve $(EXAMPLE) --port $(PORT)

build-example:
	@scripts/setup.sh serve
	scripts/example.sh build $(EXAMPLE)

build: my-program-tools
	@scripts/setup.sh build
	trunk build --offline

pack:
	@scripts/setup.sh pack
	scripts/pack.sh

# Run it when a crate is added or updated. Until then a test of the page fails.
licences:
	@scripts/setup.sh licences
	scripts/licences/generate.sh

# Much of a build runs on one core, so two lanes run side by side. The page's tests need both cores.
test: test-tools
	$(MAKE) -j2 native-lane wasm-lane
	npx playwright test --project page

native-lane:
	MAKEFLAGS= $(MAKE) lint test-native

wasm-lane:
	MAKEFLAGS= $(MAKE) build build-example test-install test-wasm

lint: test-tools
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --all-targets $(WASM) -- -D warnings
	cargo clippy --locked --bin page --bin tester --no-default-features --features page $(WASM) -- -D warnings
	cargo clippy --locked --lib --no-default-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --locked --no-deps --lib --no-default-features
	npx eslint --max-warnings 0
	npx prettier --check --log-level warn .
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.worker.json
	npx tsc -p tsconfig.program.json
	scripts/lint-programs.sh
	shellcheck scripts/*.sh scripts/*/*.sh .ci/run
	actionlint

test-native: test-tools
	cargo test --locked

# The usual 20 seconds are too few while the other lane is busy.
test-wasm: export WASM_BINDGEN_TEST_TIMEOUT := 300
test-wasm: test-tools
	wasm-pack test --headless --chrome
	wasm-pack test --headless --firefox

test-page: test-tools build build-example
	npx playwright test --project page

test-install: test-tools pack
	npx tsc -p tsconfig.package.json
	npx playwright test --project package
	scripts/check-install.sh

bench: test-tools build pack
	scripts/bench.sh

# How often the page finds the faulty line and a fix. `make score FILTER=hamelin` takes only the names that match.
score: test-tools build
	cargo build --locked --release --bin angelstep
	node benches/faults.js '$(CORPUS)' '$(FILTER)'

# For `eval "$(make -s env)"`, after which plain cargo, trunk and wasm-pack commands work.
env:
	@scripts/setup.sh test >&2
	@echo 'export PATH="$(TOOL_PATH):$$PATH"'

test-tools:
	@scripts/setup.sh test

# A copy can do without My program, so a failure here stops nothing.
my-program-tools:
	@[ "$$ANGELSTEP_LANGUAGES" = none ] || scripts/setup.sh my_program || true
