import { createScratch, runProgram } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";

const scratch = createScratch({ git: "none" });
const options = { cwd: scratch.root, env: scratch.env, timeoutMs: 60_000 };
afterAll(() => {
  scratch.remove();
});

describe("runProgram", () => {
  it("passes input in, and gives output and exit code back", async () => {
    const result = await runProgram("sh", ["-c", "cat; echo oops >&2; exit 3"], { ...options, input: "héllo" });
    expect(result).toEqual({ exit: 3, stdout: "héllo", stderr: "oops\n" });
  });

  it("gives up at the deadline, though a child holds the pipes", async () => {
    const result = await runProgram("sh", ["-c", "sleep 600 & wait"], { ...options, timeoutMs: 200 });
    expect(result).toMatchObject({ exit: null, trouble: "timed out after 0.2s" });
  });

  it("rejects for a program that does not exist", async () => {
    await expect(runProgram("no-such-program", [], options)).rejects.toMatchObject({ code: "ENOENT" });
  });
});
