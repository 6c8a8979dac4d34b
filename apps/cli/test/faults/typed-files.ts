// Every kind of file that people type, with a command whose answer shows that it was understood.
import { ENDED, SHELL_AGENT, asks, caseFile } from "../eval-project.js";
import { node, workFile } from "../graph-project.js";
import { SWITCH, TASK, assigned, json, part } from "../prd-project.js";
import { DECISION, WORK } from "../work-project.js";

interface TypedFile {
  file: string;
  text: string;
  /** The rest of the project. */
  files?: Record<string, string>;
  args: string[];
  /** Part of the answer, which the file's content brings about. */
  shows: RegExp;
  /** The default is 0. */
  exit?: number;
  /** For a file that cannot be decoded. The default is 2, but some commands report it among their findings. */
  refusalExit?: number;
  /** For text that can be decoded and not parsed, where that differs. */
  syntaxExit?: number;
  /** It may be larger than 5 MiB. */
  isUnlimited?: boolean;
  /** The command only shows its text, so a letter that cannot be read does no harm. */
  isProse?: boolean;
}

const REASON = "The café's library has no types at all, and one small module of ours wraps it.";
const manifest = (name: string, value: object) => ({ file: `.checkrein/${name}.json`, text: json(value) });
const ratchet = (name: string) => ["ratchet", "check", name];
const BLUEPRINT = json({
  validators: [{ title: "v.spend", redeemer: { schema: {} }, compiledCode: "00".repeat(9001) }],
});
const PAIR = { "café.js": "1\n", "mirror.js": "1\n" };
const PAIRS = manifest("pairs", [{ id: "rate", source: "café.js", mirror: "mirror.js" }]);
const evalConfig = (more: object = {}) =>
  `export default ${JSON.stringify({ casesRoot: "cases", runsRoot: "runs", defaultDriver: SHELL_AGENT, ...more }, null, 2)};\n`;

export const LESSONS = "# Lessons\n\n- [2026-01-01 10:00] The café opens late. [TRIGGERS keyword:café]\n";

export const TYPED_FILES: TypedFile[] = [
  {
    file: "checkrein.config.json",
    text: `// Ours.\n${json({ checks: { test: "echo café" } })}`,
    args: ["run", "--list"],
    shows: /echo café/,
  },
  {
    ...manifest("secrets", [{ id: "key", paths: ["café/*.key"], why: "It signs releases." }]),
    args: ["secrets", "list"],
    shows: /café\/\*\.key/,
  },
  { ...PAIRS, files: PAIR, args: ["pairs", "list", "--json"], shows: /café\.js/ },
  {
    ...manifest("pair-acks", [{ pair: "rate", source_sha: "a".repeat(64), why: REASON }]),
    files: { ...PAIR, [PAIRS.file]: PAIRS.text },
    args: ["pairs", "check"],
    shows: /spent/,
    isProse: true,
  },
  {
    ...manifest("waivers", { version: 1, waivers: [{ id: "stub:a.js", reason: REASON }] }),
    files: { "checkrein.config.json": json({ checks: { test: "true" } }) },
    args: ["done"],
    shows: /DONE/,
    syntaxExit: 1,
    isProse: true,
  },
  {
    ...manifest("recurrence", { checks: [{ identity: "written|late-opening", command: "echo café" }] }),
    args: ["recurrence", "check"],
    shows: /echo café/,
  },
  {
    ...manifest("prompt-audit", { allow: [{ path: "café.md", rule: "booster", text: "NEVER" }] }),
    files: { "café.md": "NEVER push.\n" },
    args: ["prompt-audit", "--strict", "café.md"],
    shows: /1 allowed/,
    refusalExit: 1,
  },
  {
    ...manifest("guards", {
      guards: [
        {
          id: "limit",
          protects: "No payment exceeds the limit.",
          guard: { file: "café.js", contains: "amount > limit" },
          proof: { file: "proof.sh", test: "over_limit" },
          mutation: { find: "amount > limit", replace: "false" },
        },
      ],
    }),
    files: { "café.js": "pay();\n", "proof.sh": "over_limit" },
    args: ratchet("guards"),
    shows: /café\.js/,
    exit: 1,
  },
  {
    ...manifest("attacks", { version: 1, language: "aiken", classes: [{ id: "attack_datum_hijack" }] }),
    files: { "validators/vault.ak": "validator vault {}\n" },
    args: ratchet("attacks"),
    shows: /attack_datum_hijack/,
    exit: 1,
  },
  {
    ...manifest("metrics", {
      version: 1,
      metrics: [{ name: "size", command: "echo café | wc -c", direction: "down" }],
    }),
    args: ["ratchet", "scan", "metrics"],
    shows: /size\D+6/,
  },
  { ...manifest("mutation", { version: 1, tool: "stryker" }), args: ratchet("mutation"), shows: /measure/ },
  {
    ...manifest("fuzz", { version: 1, tool: "aiken", command: "true {seed}" }),
    args: ["cex", "check"],
    shows: /sweep/,
  },
  {
    ...manifest("budget", { maxScriptBytes: 9000 }),
    files: { "plutus.json": BLUEPRINT },
    args: ratchet("budget"),
    shows: /9,000/,
    exit: 1,
  },
  {
    ...manifest("blueprint", { corpora: [{ validator: "café.spend", purpose: "redeemer", produce: "echo 00" }] }),
    files: { "plutus.json": BLUEPRINT },
    args: ["blueprint", "check"],
    shows: /café\.spend/,
    exit: 1,
  },
  {
    file: "WORK.md",
    text: WORK.replace("First slice", "Open the café"),
    args: ["status", "--json"],
    shows: /Open the café/,
    isProse: true,
  },
  {
    file: "WORK.pay.md",
    text: workFile([node("look", { prompt: "Look at the café." })]),
    args: ["graph", "compile", "WORK.pay.md", "--out", "-"],
    shows: /Look at the caf(é|\\u00e9)/,
  },
  {
    file: ".checkrein/LESSON.md",
    text: LESSONS,
    args: ["memory", "list"],
    shows: /The café opens late/,
    isUnlimited: true,
    isProse: true,
  },
  { file: ".checkrein/LESSON.md", text: LESSONS, args: ["memory", "lint"], shows: /1 lesson/, isUnlimited: true },
  {
    file: "decision.json",
    text: json({ ...DECISION, question: "Where does the café keep its orders?" }),
    files: { "WORK.md": WORK },
    args: ["decide", "decision.json"],
    syntaxExit: 1,
    shows: /café/,
  },
  {
    file: ".checkrein/scenarios/a.json",
    text: json({
      name: "café",
      harness: "claude-code",
      steps: [
        {
          event: { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } },
          expect: { stdout: { empty: true } },
        },
      ],
    }),
    args: ["simulate"],
    shows: /café/,
  },
  {
    file: TASK,
    text: json({ café: part("src/api.ts", ["login"]) }),
    files: { "checkrein.config.json": json(SWITCH), ...assigned() },
    args: ["prd", "status"],
    shows: /café/,
  },
  {
    file: "evals.config.ts",
    text: evalConfig({ casesRoot: "café" }),
    files: { "café/one.ts": caseFile({ prompt: "true", assertions: ENDED }) },
    args: ["eval", "run", "--list"],
    shows: /one/,
    isUnlimited: true,
  },
  {
    file: "cases/one.ts",
    text: caseFile(JSON.stringify({ prompt: "true", assertions: ENDED, meta: { tags: ["café"] } }, null, 2)),
    files: { "evals.config.ts": evalConfig() },
    args: ["eval", "run", "--list-tags"],
    shows: /café/,
    isUnlimited: true,
  },
  {
    file: "answers.yaml",
    text: "- match:\n    question_matches: Where\n  answer: café\n",
    files: {
      "evals.config.ts": evalConfig({ defaultAnswerer: { name: "scripted", config: { fixturePath: "answers.yaml" } } }),
      "cases/one.ts": caseFile({
        prompt: asks({ id: "q", kind: "ask", question: "Where?" }),
        assertions: [{ type: "file-contains", path: "replies", text: "café" }],
      }),
    },
    args: ["eval", "run"],
    shows: /PASS|pass/,
  },
];
