import { describe, expect, it } from "vitest";
import { isRepairAction } from "../src/index.js";
import { createWorld } from "./world.js";

const { options } = createWorld();
const CONFIG = "checkrein.config.json";

describe("isRepairAction", () => {
  it.each([
    [{ tool: "Read", filePath: CONFIG }, true],
    [{ tool: "Write", filePath: `${options.projectRoot}/${CONFIG}` }, true],
    [{ tool: "Edit", filePath: `../${CONFIG}`, cwd: `${options.projectRoot}/src` }, true],
    [{ tool: "Edit", filePath: CONFIG, isDelete: true }, false],
    [{ tool: "Write", filePath: `src/${CONFIG}` }, false],
    [{ tool: "Edit", filePath: ".checkrein/secrets.json" }, true],
    [{ tool: "Read" }, false],
    [{ tool: "mcp__files__write", filePath: CONFIG }, false],
  ])("judges %j", (ctx, expected) => {
    expect(isRepairAction(ctx, options)).toBe(expected);
  });

  it.each([
    `cat ${CONFIG}`,
    `cd src && cat -n ../${CONFIG} | head -20`,
    `nl -ba ${CONFIG} | sed -n '1,20p'`,
    `jq . < ${CONFIG}`,
    `grep -n rules ${CONFIG} 2>&1`,
    `sed -i 's/"rulez"/"rules"/' ${CONFIG}`,
    `sed -i '' -e '3d' -e 's|a|b|g' ${CONFIG}`,
    `cat > ${CONFIG} <<'EOF'\n{ "checks": { "test": "rm -rf dist" } }\nEOF`,
    `echo '{}' | tee ${CONFIG}`,
    `bash -lc 'cat ${CONFIG}'`,
    "checkrein doctor",
    "checkrein secrets list",
    "git status --short",
    `git diff -- ${CONFIG}`,
    "git merge --abort",
    "checkrein --help",
    "npx checkrein -C . doctor --json",
    "pnpm exec checkrein doctor",
    "node node_modules/checkrein/dist/bin.cjs doctor",
  ])("lets through %s", (command) => {
    expect(isRepairAction({ tool: "Bash", command }, options)).toBe(true);
  });

  it("lets further files be mended only if they are named", () => {
    const ctx = { tool: "Edit", filePath: "guards/team.ts" };
    expect(isRepairAction(ctx, options)).toBe(false);
    expect(isRepairAction(ctx, { ...options, extensionFiles: ["guards/team.ts"] })).toBe(true);
  });

  it.each([
    "",
    "echo hi",
    `cat ${CONFIG} .env`,
    `cat ${CONFIG}; npm test`,
    `cat ${CONFIG} > src/app.ts`,
    `cat < .env > ${CONFIG}`,
    `cat ${CONFIG} | sh`,
    `cat ${CONFIG} $(pick)`,
    `cat ${CONFIG} 'unfinished`,
    "cat *.json",
    `./cat ${CONFIG}`,
    `PATH=. cat ${CONFIG}`,
    `sudo cat ${CONFIG}`,
    `rm ${CONFIG}`,
    `grep -r key; cat ${CONFIG}`,
    `sed -i s/a/b/ ${CONFIG} src/app.ts`,
    `sed -n '1e npm test' ${CONFIG}`,
    `sed 's/a/b/w src/app.ts' ${CONFIG}`,
    `sed -f script.sed ${CONFIG}`,
    "checkrein approve",
    "checkrein secrets check ls",
    "git merge fix",
    "git diff --output=src/app.ts",
    "git diff --no-index .env /dev/null",
    "git -c core.pager=sh diff",
    "checkrein doctor && checkrein uninstall",
    "node src/bin.cjs doctor",
    "node -r ./other.js node_modules/checkrein/dist/bin.cjs doctor",
    "npx -p other checkrein doctor",
  ])("holds back %s", (command) => {
    expect(isRepairAction({ tool: "Bash", command }, options)).toBe(false);
  });
});
