import { defineConfig } from "vitest/config";

// Apart from `make test`, because these install from a registry.
export default defineConfig({ test: { include: ["test/install/*.check.ts"], testTimeout: 300_000 } });
