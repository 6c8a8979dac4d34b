// A first project. It runs green at once, on a stand-in for an agent.

export const SCAFFOLD: Readonly<Record<string, string>> = {
  "evals.config.ts": `import { fileURLToPath } from "node:url";
import type { EvalsConfig } from "checkrein/evals";

export default {
  casesRoot: "./cases",
  fixturesRoot: "./fixtures",

  // A stand-in that needs no key. For a real agent, use one of these:
  //   { name: "claude-code", config: { model: "claude-haiku-4-5", permissionMode: "acceptEdits" } }
  //   { name: "codex", config: { model: "gpt-5.4-mini" } }
  defaultDriver: {
    name: "subprocess",
    config: { command: process.execPath, args: [fileURLToPath(new URL("fake-agent.mjs", import.meta.url))] },
  },

  // "persona" lets a model play the user instead, from each case's persona.
  defaultAnswerer: { name: "scripted", config: { rules: [{ default: { answer: "Use a semicolon." } }] } },
} satisfies EvalsConfig;
`,
  "cases/csv-delimiter.ts": `import { defineEvalCase } from "checkrein/evals";

export default defineEvalCase({
  prompt: "Make the export in settings.json suit our accountant's spreadsheet. Ask if you need to.",
  persona: "You run the accounts. If you are asked, the delimiter is a semicolon.",
  fixtures: "export",
  assertions: [
    { id: "asked", type: "interrupt-count", kind: "ask", min: 1 },
    { id: "delimiter", type: "json-pointer-equals", path: "settings.json", pointer: "/delimiter", value: ";" },
  ],
});
`,
  "fixtures/export/settings.json": '{ "format": "csv", "delimiter": "," }\n',
  "fake-agent.mjs": `// A stand-in for an agent: it asks one question, edits one file, and speaks the wire protocol.
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";

const say = (event) => console.log(JSON.stringify(event));

say({ type: "ready", agentId: "fake" });
say({ type: "interrupt", kind: "ask", id: "1", question: "Which delimiter does the spreadsheet expect?" });

for await (const line of readline.createInterface({ input: process.stdin })) {
  const delimiter = /semicolon|;/i.test(JSON.parse(line).text) ? ";" : ",";
  const file = path.join(process.env.CHECKREIN_ARTIFACTS_DIR, "settings.json");
  fs.writeFileSync(file, \`\${JSON.stringify({ format: "csv", delimiter })}\\n\`);
  say({ type: "progress", id: "2", kind: "agent-message", payload: { text: \`The delimiter is now \${delimiter}\` } });
  say({ type: "done" });
  process.stdin.destroy();
  break;
}
`,
  "README.md": `# Evals

Each file in \`cases/\` is a task for an agent, with what must be true afterwards. \`fixtures/\` holds the folders that they
start from, and \`evals.config.ts\` names the agent.

\`\`\`sh
checkrein eval doctor                    # find what is wrong before anything is spent
checkrein eval verify                    # show that each case can fail
checkrein eval run --loop 5              # five attempts at each case
checkrein eval compare latest~1 latest   # after a change: did it get worse?
checkrein eval report latest --format html --out report.html
\`\`\`

A run executes these files and whatever the agent writes. Run evals that you do not trust in a disposable environment.
`,
};
