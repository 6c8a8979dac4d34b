import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { scratch } from "./harness.js";

const SCRIPT = fileURLToPath(new URL("../../../scripts/check-changesets.mjs", import.meta.url));
const SOURCE = "packages/inbox/src/index.ts";

const changeset = (...names: string[]) => `---\n${names.map((name) => `"${name}": patch\n`).join("")}---\n\nFix it.\n`;
const cliAt = (version: string) =>
  JSON.stringify({ name: "checkrein", version, devDependencies: { "@checkrein/inbox": "", "@checkrein/testkit": "" } });
const inboxWith = (fields: object) => ({
  "packages/inbox/package.json": JSON.stringify({ name: "@checkrein/inbox", ...fields }),
});

function workspace() {
  const project = scratch({
    files: {
      ".changeset/earlier.md": changeset("checkrein"),
      "apps/cli/package.json": cliAt("1.0.0"),
      "packages/testkit/package.json": '{ "name": "@checkrein/testkit" }',
      [SOURCE]: "old",
      ...inboxWith({}),
    },
  });
  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  return { ...project, check: (base = "") => project.run("node", [SCRIPT], { env: { GITHUB_BASE_REF: base } }) };
}

const UNRELEASED = `${SOURCE} changes @checkrein/inbox`;

it.each<[string, Record<string, string>, string]>([
  ["a source that only an earlier changeset would release", { [SOURCE]: "new" }, UNRELEASED],
  ["another package's changeset", { [SOURCE]: "new", ".changeset/a.md": changeset("@checkrein/testkit") }, UNRELEASED],
  ["a template of the plugin", { "apps/plugin/templates/a.md": "new" }, "a.md ships in the CLI"],
  ["a new dependency", inboxWith({ dependencies: { zod: "5.0.0" } }), "package.json changes @checkrein/inbox"],
  ["a changeset of the library alone", { ".changeset/a.md": changeset("@checkrein/inbox") }, "a.md releases"],
])("fails for %s", (_name, files, problem) => {
  const project = workspace();
  project.write(files);
  project.commit();
  expect(project.check()).toMatchObject({ exit: 1, stderr: expect.stringContaining(problem) });
});

it.each<[string, Record<string, string>]>([
  ["no difference", {}],
  ["a changeset of both", { [SOURCE]: "new", ".changeset/a.md": changeset("@checkrein/inbox", "checkrein") }],
  ["a release", { [SOURCE]: "new", "apps/cli/package.json": cliAt("1.0.1") }],
  [
    "what is not bundled",
    { "packages/inbox/test/a.ts": "", "packages/testkit/src/a.ts": "", ...inboxWith({ description: "New" }) },
  ],
])("passes %s", (_name, files) => {
  const project = workspace();
  project.write(files);
  project.commit();
  expect(project.check()).toMatchObject({ exit: 0, stderr: "" });
});

it("sees a file that is not committed, and passes where the base is unknown", () => {
  const project = workspace();
  project.write({ "packages/inbox/src/new.ts": "" });
  expect(project.check().stderr).toContain("new.ts changes @checkrein/inbox");
  expect(project.check("never-fetched")).toMatchObject({ exit: 0, stderr: "" });
});

it("does not blame a branch for what its base has gained since", () => {
  const project = workspace();
  project.write({ [SOURCE]: "new" });
  project.commit();
  project.git("update-ref", "refs/remotes/origin/main", "HEAD");
  project.git("switch", "--quiet", "--detach", "HEAD~");
  expect(project.check()).toMatchObject({ exit: 0, stderr: "" });
});
