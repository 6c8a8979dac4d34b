import { expect, it } from "vitest";
import { uncoveredPartOf, type CustomRule } from "../src/index.js";
import { createWorld } from "./world.js";

const { promptFor } = createWorld();

it.each([
  ["paths", "keys/*", "keys/*.skey", true],
  ["paths", "./Keys/", "keys/**/*.skey", true],
  ["paths", "**/*.skey", "keys/a.skey", true],
  ["paths", "keys/?.skey", "keys/*.skey", false],
  ["paths", "keys/*", "keys/**", false],
  ["paths", "keys/*/*.skey", "keys/**/*.skey", false],
  ["paths", "k*", "keys", false],
  ["paths", "**", "~/keys/a", false],
  ["paths", "keys/*", "/keys/a", false],
  ["emits", "hostctl *", "hostctl env --json*", true],
  ["emits", "hostctl env --json", "hostctl env --json*", false],
] as const)("in %s, whether %s covers %s is %s", (key, wide, narrow, covers) => {
  const uncovered = uncoveredPartOf({ id: "a", [key]: [narrow] }, [{ id: "b", [key]: [wide] }]);
  expect(uncovered?.[key]).toEqual(covers ? undefined : [narrow]);
});

it.each([
  ["clés/a".normalize("NFD"), "clés/a"],
  ["clés/*", "clés/a".normalize("NFD")],
  [" vault/a ", "vault/a"],
])("takes the declared path %j for %j", (glob, file) => {
  expect(promptFor(`cat ${file}`, { secrets: [{ id: "a", paths: [glob] }] })?.ruleId).toBe("credentials/declared");
});

it.each<[Partial<CustomRule>, string, string]>([
  [{ program: " npm ", args: " run  deploy " }, "npm run deploy", "npm run build"],
  [{ program: "npm publish" }, "npm publish --tag next", "npm test"],
  [{ program: "./scripts/deploy.sh" }, "cd scripts && ./deploy.sh", "cat scripts/deploy.sh"],
  [{ paths: ".codex/*.toml" }, "cp -r templates/wired/. .", "cp -r templates/plain/. ."],
])("reads the rule %j as it was meant", (matchers, refused, allowed) => {
  const customRules = [{ id: "team/a", level: "block", message: "No.", ...matchers } as const];
  expect([refused, allowed].map((command) => promptFor(command, { customRules })?.ruleId)).toEqual([
    "team/a",
    undefined,
  ]);
});
