import { afterEach, describe, expect, it } from "vitest";
import { clearUserGuards, judge, registerGuard, type CustomRule } from "../src/index.js";
import { createWorld } from "./world.js";

const { scratch, options, promptFor, judge: evaluate } = createWorld();
const { root } = scratch;
const judgeCommand = (command: string) => judge({ tool: "Bash", command, cwd: root }, options);

afterEach(clearUserGuards);

describe("judge", () => {
  it("gives every finding with the text that matched", () => {
    const { findings } = judgeCommand("ls && git push -f; brew install jq");
    expect(findings.map(({ prompt, matched }) => [prompt.ruleId, matched])).toEqual([
      ["git/force-push", "git push -f"],
      ["install/system", "brew install jq"],
    ]);
  });

  it("gives plain, frozen effects", () => {
    const { effects } = judgeCommand('rm -r dist/*.js "a-$(id)"; cat b > c; head d; scp e web:; ssh web rm f');
    expect(effects).toMatchObject({
      deletes: [
        { path: `${root}/dist/*.js`, isPattern: true, isRecursive: true, isPartlyUnknown: false },
        { path: `${root}/a-…`, isPartlyUnknown: true },
        { path: "~/f", host: "web" },
      ],
      overwrites: [{ path: `${root}/c` }],
      prints: [{ path: `${root}/d` }],
      sends: [{ path: `${root}/e` }],
      isComplete: true,
    });
    expect(JSON.stringify(effects)).not.toMatch(/[\uE000-\uFDEF]/);
    expect([effects, effects.runs, effects.runs[0], effects.runs[0]?.args].every((part) => Object.isFrozen(part))).toBe(
      true,
    );
    expect(judgeCommand("echo 'a").effects.isComplete).toBe(false);
  });

  it("says where a command was found", () => {
    expect(promptFor("npm run nuke")?.reason).toMatch(/^`rm -rf \/usr`, in `package.json#nuke`, /);
    expect(promptFor("ssh web rm -rf /usr")?.reason).toMatch(/^On `web`, `rm -rf \/usr` /);
    expect(evaluate({ tool: "Write", filePath: "checkrein.config.json" }).prompt?.reason).toMatch(
      /^This Write call changes /,
    );
  });

  it("gives guards the effects, and names one that throws", () => {
    registerGuard(({ effects }) => {
      if (effects.runs.some(({ program }) => program === "deploy")) throw new Error("no");
      return null;
    }, "guards/team.ts");
    expect(promptFor("echo deploy")).toBeUndefined();
    expect(promptFor("env deploy")?.reason).toContain("guards/team.ts");
  });
});

describe("custom rules", () => {
  const customRules: CustomRule[] = [
    { id: "team/publish", level: "block", message: "CI publishes.", program: ["npm", "pnpm"], args: "publish" },
    { id: "team/prod", level: "ask", message: "Production.", program: "deploy*", args: ["--env prod*"] },
    { id: "team/frozen", level: "ask", message: "Frozen.", paths: "templates/**/*.md" },
    { id: "team/format", level: "inform", message: "Vendored.", program: "prettier", paths: "vendor" },
  ];

  it.each([
    ["timeout 5 sh -c 'pnpm -r publish'", "team/publish"],
    ["echo npm publish; npm run a 'b publish'", undefined],
    ["./deploy.sh --env production", "team/prod"],
    ["./deploy.sh --env test prod", undefined],
    ["cd templates && sed -i s/a/b/ plain/README.md", "team/frozen"],
    ["rm -r templates", "team/frozen"],
    ["cat templates/plain/README.md; rm -r templates/wired", undefined],
    ["npx prettier -w vendor/a.js", "team/format"],
    ["npx prettier -w src", undefined],
  ])("%s", (command, ruleId) => {
    expect(promptFor(command, { customRules })?.ruleId).toBe(ruleId);
  });

  it("apply to file tools, give their message and take their level from `rules`", () => {
    const { prompt } = evaluate(
      { tool: "Write", filePath: "templates/a.md" },
      { customRules, rules: { "team/frozen": "block" } },
    );
    expect(prompt).toMatchObject({ kind: "block", reason: expect.stringMatching(/Frozen\.$/) });
  });
});

describe("credentials", () => {
  it.each([
    [{ tool: "Read", filePath: "keys/a.skey" }, "credentials/declared"],
    [{ tool: "NotebookRead", filePath: "to-key" }, "credentials/declared"],
    [{ tool: "Grep", filePath: "keys/a.skey" }, "credentials/declared"],
    [{ tool: "Grep", printsContent: true }, "credentials/declared"],
    [{ tool: "Grep", printsContent: true, fileGlob: "*.{ts,skey}" }, "credentials/declared"],
    [{ tool: "Grep", printsContent: true, fileGlob: "*.{ts,js}" }, undefined],
    [{ tool: "Grep", printsContent: true, filePath: "src" }, undefined],
    [{ tool: "Grep", filePath: "keys" }, undefined],
    [{ tool: "Write", filePath: "keys/a.skey" }, undefined],
    [{ tool: "Read", filePath: "~/.aws/credentials" }, "credentials/well-known"],
    [{ tool: "Grep", filePath: ".env", printsContent: true }, "credentials/well-known"],
    [{ tool: "Grep", filePath: ".env" }, undefined],
  ])("judges %j", (ctx, ruleId) => {
    expect(evaluate(ctx).prompt?.ruleId).toBe(ruleId);
  });

  it.each([
    "/d/vault/a.bin",
    "/cygdrive/d/vault/a.bin",
    "'//?/D:/vault/a.bin'",
    "'d:\\Vault\\a.bin'",
    "$HOME/wallet/a/b",
  ])("knows the spelling %s", (file) => {
    const secrets = [{ id: "vault", paths: ["D:\\vault\\*.bin", "~/wallet/**"] }];
    expect(promptFor(`cat ${file}`, { secrets })).toMatchObject({ ruleId: "credentials/declared" });
  });

  it("names the entry and its reason", () => {
    expect(promptFor("cat keys/a.skey")?.reason).toContain("`deploy-key` (signs releases)");
  });

  it("does not open one that is run as a script", () => {
    scratch.write({ ".env.ci": "canary-value", "keys/b.skey": "canary-value" });
    expect(JSON.stringify(judgeCommand("source .env.ci; sh keys/b.skey").effects)).not.toContain("canary-value");
  });
});
