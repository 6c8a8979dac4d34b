// The suites that need the npm registry, a browser, provers or servers. `pnpm test:<name>` runs one.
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

export default defineConfig({
  test: { projects: [suite("hosts"), suite("install"), suite("browser"), suite("tools")] },
});
