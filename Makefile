.PHONY: run build test test-live bench conformance lint format generate swagger package test-install

BIN := node_modules/.bin
MCPB := npx --yes @anthropic-ai/mcpb@2.1.2

node_modules: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch node_modules

run: build
	exec node dist/cli.cjs serve $(if $(wildcard .env),--dotenv .env)

build: node_modules
	npm run --silent build

test: build
	$(BIN)/vitest run

# Not the tsx command: on Ctrl-C it may kill the run before the run has stopped its LocalAI.
test-live: build
	exec node --import tsx test/live/main.ts $(ARGS)

bench: build
	$(BIN)/tsx bench/main.ts

conformance: build
	$(BIN)/tsx test/conformance/main.ts

lint: node_modules
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc
	$(BIN)/tsc --project views
	$(BIN)/tsc --project bench

format: node_modules
	$(BIN)/biome check --write

generate: node_modules
	$(BIN)/tsx codegen/main.ts generate

swagger: node_modules
	$(BIN)/tsx codegen/main.ts swagger "$(FROM)"

# The npm tarball, and a bundle for Claude Desktop made of the same files. Nothing installs a bundle's
# dependencies, so it carries sharp, in the WebAssembly build that runs on any platform.
package: node_modules
	rm -rf dist release
	mkdir release
	npm pack --loglevel error --pack-destination release
	tar -xzf release/*.tgz -C release
	cp mcpb/manifest.json package-lock.json release/package/
	npm ci --prefix release/package --omit=dev --cpu=wasm32 --ignore-scripts --no-audit --no-fund
	$(MCPB) pack release/package release/localai-mcp.mcpb
	rm -r release/package

test-install: package
	MCPB="$(MCPB)" $(BIN)/vitest run --config test/install/vitest.config.ts
