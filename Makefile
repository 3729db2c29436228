.PHONY: run build test test-live bench conformance lint format generate swagger

BIN := node_modules/.bin

node_modules: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch node_modules

run: build
	node $(if $(wildcard .env),--env-file=.env) dist/cli.cjs serve

build: node_modules
	$(BIN)/tsx scripts/build.ts

test: build
	$(BIN)/vitest run

test-live: build
	$(BIN)/tsx test/live/main.ts

bench: build
	$(BIN)/tsx bench/main.ts

conformance: build
	$(BIN)/tsx test/conformance/main.ts

lint: node_modules
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc

format: node_modules
	$(BIN)/biome check --write

generate: node_modules
	$(BIN)/tsx codegen/main.ts generate

swagger: node_modules
	$(BIN)/tsx codegen/main.ts swagger "$(FROM)"
