// The suites that need the npm registry. `pnpm test:hosts` and `pnpm test:install` each run one.
import { defineConfig } from "vitest/config";

function suite(name: string) {
  const folder = `apps/cli/test/${name}`;
  return {
    test: {
      name,
      include: [`${folder}/**/*.test.ts`],
      globalSetup: `${folder}/global-setup.ts`,
      // An install from git builds the whole workspace.
      testTimeout: 900_000,
      hookTimeout: 900_000,
    },
  };
}

export default defineConfig({ test: { projects: [suite("hosts"), suite("install")] } });
