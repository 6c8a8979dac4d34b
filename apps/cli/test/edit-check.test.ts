import { expect, it } from "vitest";
import { SILENCE, blocked, governed, told } from "./harness.js";

const lint = (more = {}) => ({ checks: { lint: { run: "true", changed: "! grep -H bad {file}", ...more } } });

it.each(["a.js", `it's "ü" $(touch hacked) $&.js`, "-n.js"])("sends the agent a failure in %s", (file) => {
  const project = governed({ config: lint() });
  const agent = project.session().start();
  const reply = agent.write(file, "bad\n");
  expect(reply).toMatchObject(blocked("lint failed on"));
  expect(reply.reason).toContain(`${file}:bad`);
  expect(project.exists("hacked")).toBe(false);
  expect(agent.write(file, "good\n")).toEqual(SILENCE);
});

it("gives the command the variables that every check gets", () => {
  const project = governed({ config: lint({ changed: 'echo "$CHECKREIN_CHECK $CHECKREIN_BASE" {file}; false' }) });
  expect(project.session().start().write("a.js", "").reason).toContain(`lint ${project.git("rev-parse", "HEAD")} a.js`);
});

it("leaves out prose, the hosts' folders, files outside the project and files that the globs exclude", () => {
  const agent = governed({ config: lint({ files: ["*.js", "*.md", "!vendor/**"] }) })
    .session()
    .start();
  for (const file of ["README.md", ".claude/notes.js", "../tmp/a.js", "a.py", "vendor/a.js"]) {
    expect(agent.write(file, "bad\n"), file).toEqual(SILENCE);
  }
  expect(agent.write("src/deep/a.js", "bad\n").decision).toBe("block");
});

it("checks each file that a patch leaves behind", () => {
  const project = governed({ host: "codex", config: lint() });
  const command =
    "*** Begin Patch\n*** Add File: a.js\n+bad\n*** Add File: b.js\n+bad\n*** Delete File: gone.js\n*** End Patch";
  const { reason } = project
    .session()
    .start()
    .call("apply_patch", { command }, () => {
      project.write({ "a.js": "bad", "b.js": "bad" });
    });
  expect(reason.match(/failed on \S+:/g)).toEqual(["failed on a.js:", "failed on b.js:"]);
});

it("says that a timeout proves nothing", () => {
  const agent = governed({ config: lint({ changed: "sleep 100", timeout: "100ms" }) })
    .session()
    .start();
  expect(agent.write("a.js", "")).toMatchObject(told("lint on a.js timed out.*proves nothing"));
});
