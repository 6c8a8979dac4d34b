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

// It reads the packages' d.ts files, which are slow to build.
const api = { test: { name: "api", include: ["apps/cli/test/api/**/*.test.ts"], testTimeout: 300_000 } };

export default defineConfig({
  test: { projects: [api, suite("hosts"), suite("install"), suite("browser"), suite("tools"), suite("faults")] },
});
