// What the tools print. The JavaScript runners' and proptest's follow real runs, and the others their documented forms.

export function aikenReport(tests: object[], failed?: number): string {
  const summary = { failed: failed ?? tests.filter((test) => "status" in test && test.status === "fail").length };
  return JSON.stringify({ seed: 1, summary, modules: [{ name: "vault", tests }] }, null, 2);
}

export const aikenFailure = (counterexample: unknown = "180", title = "fee_bounded") => ({
  title,
  status: "fail",
  on_failure: "fail_immediately",
  iterations: 3,
  counterexample,
});

export const DAFNY_SOURCE = `module Bank {
  // method Decoy()
  method {:fuel 2} Withdraw(x: int, y: int) {
    assert x != 1;
    assert y != 7;
  }
  lemma Other(s: string) ensures s == "" {}
}
`;

export const dafnyReport = (state = "assume 1 == x && y == -2;") => `bank.dfy(4,4): Error: assertion might not hold
 Related counterexample:
 WARNING: the following counterexample may be inconsistent or invalid.
 bank.dfy(3,44): initial state:
 ${state}
 bank.dfy(4,17):
 assume 1 == x && 99 == y;

  |
4 |     assert x != 1;
  |     ^^^^^^

Dafny program verifier finished with 1 verified, 1 error
`;

const playback = (check: string, values: string) => `Concrete playback unit test for \`proofs::fee\`:
\`\`\`
/// Test generated for harness \`proofs::fee\`
///
/// Check for \`${check}\`: "text"
#[test]
fn kani_concrete_playback_fee_1() {
    let concrete_vals: Vec<Vec<u8>> = vec![
${values}
    ];
    kani::concrete_playback_run(concrete_vals, fee);
}
\`\`\``;

export const KANI = `Kani Rust Verifier 0.61.0 (cargo plugin)
Checking harness proofs::fine...
VERIFICATION:- SUCCESSFUL
Checking harness proofs::fee...
RESULTS:
Check 1: proofs::fee.assertion.1
\t - Status: SUCCESS
\t - Description: "no overflow"
Check 2: proofs::fee.assertion.2
\t - Status: FAILURE
\t - Description: "assertion failed: fee(n) < 300"
\t - Location: src/lib.rs:9:9 in function proofs::fee

VERIFICATION:- FAILED
${playback("cover", "        // 9\n        vec![9],")}
${playback("assertion", "        // 300ul\n        vec![44, 1],\n        // -1\n        vec![255],")}
Complete - 1 successfully verified harnesses, 1 failures, 2 total.
`;

export const ITF = JSON.stringify({
  "#meta": { format: "ITF" },
  vars: ["x", "y"],
  states: [
    { "#meta": { index: 0 }, y: { "#set": [{ "#bigint": "2" }] }, x: { "#bigint": "1" } },
    { x: { "#map": [["a", { "#tup": [true, 3] }]] }, y: { n: [{ "#unserializable": "Nat" }] } },
  ],
});

export const apalacheLog = (folder: string) => `# APALACHE version: 0.47.2 | build: 1
State 1: state invariant 0 violated.                              E@10:00:00.000
Check the trace in: ${folder}/violation1.tla, ${folder}/violation1.json, ${folder}/violation1.itf.json I@10:00:00.100
EXITCODE: ERROR (12)
`;

const property = (input: string, indent = "") =>
  `Property failed after 2 tests\n{ seed: -5, path: "0:1", endOnFailure: true }\nCounterexample: ${input}\nShrunk 5 time(s)\n`.replaceAll(
    "\n",
    `\n${indent}`,
  );

export const vitestReport = (input = '[180,""]') => `
 ❯ test/fee.test.js (2 tests | 2 failed) 31ms
     → Property failed after 2 tests
\x1b[41m\x1b[1m FAIL \x1b[22m\x1b[49m test/fee.test.js\x1b[2m > \x1b[22mfees\x1b[2m > \x1b[22mis bounded
\x1b[31m\x1b[1mError\x1b[22m: ${property(input)}
Caused by: AssertionError: too big
⎯⎯⎯⎯⎯⎯⎯[1/2]⎯

 FAIL  test/fee.test.js > fees > plain
AssertionError: 1 == 2
⎯⎯⎯⎯⎯⎯⎯[2/2]⎯

 Test Files  1 failed (1)
`;

export const JEST = `PASS test/other.test.js
FAIL test/fee.test.js (5.1 s)
  ● fees › plain

    Expected 2

  ● fees › is bounded

    ${property('[180,""]', "    ")}
    Cause:
        AssertionError: too big
Tests:       2 failed, 2 total
`;

export const tapReport = (root: string) => `TAP version 13
# Subtest: earlier
ok 1 - earlier
# Subtest: fees
    # Subtest: is bounded
    not ok 1 - is bounded
      ---
      location: '${root}/test/fee.test.js:3:2'
      error: |-
        ${property('[180,""]', "        ")}
      ...
not ok 2 - fees
  ---
  error: '1 subtest failed'
  ...
`;

export const NODE_SPEC = `▶ fees
  ✖ is bounded (8.6ms)
    Error: ${property('[180,""]', "    ")}
✖ fees (14.1ms)
ℹ tests 1

✖ failing tests:

test at test/fee.test.js:3:2
✖ is bounded (8.6ms)
  Error: ${property('[180,""]', "  ")}
    [cause]: AssertionError: too big
`;

export const proptestReport = (input = "n = 180") => `running 2 tests
---- tests::bounded stdout ----

thread 'tests::bounded' (32358) panicked at src/lib.rs:9:5:
assertion failed while shrinking

thread 'tests::bounded' (32358) panicked at src/lib.rs:3:2:
Test failed: too big at src/lib.rs:3.
minimal failing input: ${input}
\tsuccesses: 4
\tlocal rejects: 0

thread 'tests::plain' (32360) panicked at src/lib.rs:5:23:
assertion \`left == right\` failed

test result: FAILED. 0 passed; 2 failed
`;
