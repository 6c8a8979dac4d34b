import { describe, expect, it } from "vitest";
import { DONE, blocked, governed, scratch } from "./harness.js";

const bank = (requires: string) =>
  `method Withdraw(balance: int, amount: int) returns (rest: int)\n  requires ${requires}\n  ensures rest >= 0\n{ rest := balance - amount; }\n`;
const files = { "src/bank.dfy": bank("amount <= balance") };

describe("statements", () => {
  it("send an agent back for a weaker contract, until it is restored", () => {
    const project = governed({ files });
    expect(project.cli("ratchet", "baseline", "spec")).toMatchObject({ exit: 0 });
    project.commit("Arm");
    const session = project.session().start();
    session.write("src/bank.dfy", bank("amount == 0"));
    expect(session.stop()).toMatchObject(blocked(/CHANGED[^]*after: +ensures rest >= 0 requires amount == 0/));
    session.write("src/bank.dfy", `${files["src/bank.dfy"]}lemma More() ensures true {}\n`);
    expect(session.stop()).toMatchObject(DONE);
  });

  it("make a ticked line that cites a missing one red, with no baseline", () => {
    const work = "# Bank\n\n## Definition of Done\n\n- [x] No overdraft — proof: dafny:src/bank.dfy:withdraw\n";
    expect(scratch({ files: { ...files, "WORK.md": work } }).cli("ratchet", "check", "spec")).toMatchObject({
      exit: 1,
      stdout: expect.stringMatching(/WORK.md:5: .*does not exist[^]*nearest id is dafny:src\/bank.dfy:Withdraw/),
    });
  });
});
