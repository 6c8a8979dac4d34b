// Ways in which a done gate is known to fail. Those of the loop, attestation, the scaffold and decisions are tested with them.
import fs from "node:fs";
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { expect, it } from "vitest";
import { DONE, blocked, told } from "./harness.js";
import { working } from "./work-project.js";

it.each([
  ["a commit, after giving up on a clean tree", "git commit -qam Red", "echo badder > value.js; git commit -qam More"],
  ["an untracked file's new content", "echo 1 > new.js", "echo 2 > new.js"],
])("runs the checks again for %s", (_, first, second) => {
  const project = working({ config: { stop: { insist: true, maxBlocks: 1 } } });
  const session = project.session().start().shell(`echo bad > value.js; ${first}`);
  expect([session.stop(), session.stop()]).toMatchObject([blocked("FAIL bad"), told("NOT DONE")]);
  expect(session.prompt().shell(second).stop()).toMatchObject(blocked("attempt 1 of 1"));
  expect(project.runs()).toBe(2);
});

it.each([
  ["a deletion through the shell", "rm value.js"],
  ["a rewritten baseline commit", "echo bad > value.js; git commit -qa --amend -m Rewritten"],
])("is armed by %s", (_, command) => {
  expect(working().session().start().shell(command).stop()).toMatchObject(blocked("test: .* failed"));
});

it("names a changed test config, to the human and in the row", () => {
  const project = working();
  const { notice } = project.session().start().writeUnseen({ "vitest.config.js": "export default {};\n" }).stop();
  for (const said of [notice, project.rows()[0]?.claim]) expect(said).toContain("vitest.config.js");
});

it("runs the suite once for an uncommitted green tree, and only the file's own check after an edit", () => {
  const project = working({
    config: { checks: { test: { run: "node check.cjs", changed: "echo {file} >> ../checked" } } },
  });
  const session = project.session().start();
  session.write("value.js", "better\n");
  expect([project.read("../checked"), project.runs()]).toEqual(["value.js\n", 0]);
  for (let turn = 0; turn < 3; turn++) session.shell("true").stop();
  expect([project.runs(), project.rows().length]).toEqual([1, 1]);
});

it("tells code from strings and tests, and sees an empty catch on two lines", () => {
  const session = working({ config: { extends: ["strict"] } })
    .session()
    .start();
  const honest = {
    "a.js": 'export const word = "TODO for now";\n',
    "tests/a.rs": "#[test]\nfn a() { assert_eq!(f().unwrap(), 1); }\n",
  };
  expect(session.writeUnseen(honest).stop()).toMatchObject(DONE);
  expect(session.prompt().writeUnseen({ "b.js": "try {\n  f();\n} catch (error) {\n}\n" }).stop()).toMatchObject(
    blocked("b.js:3"),
  );
});

it("needs no bash, Python or jq", () => {
  const project = working();
  const bin = (project.env.PATH = linkTools(path.join(project.folder, "bin")));
  for (const tool of fs.readdirSync(bin)) if (!["node", "git", "sh"].includes(tool)) fs.rmSync(path.join(bin, tool));
  expect(project.session().start().shell("echo better > value.js").stop()).toMatchObject(DONE);
  expect(project.rows()).toHaveLength(1);
});
