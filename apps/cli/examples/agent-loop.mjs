// checkrein inside your own agent loop: `gate` before each action, and `checkDone` when the model says it has finished.
import fs from "node:fs";
import path from "node:path";
import { INSPECTORS, checkDone, formatPrompt, gate, loadConfig, noteResult, trackFile } from "checkrein";

const MOST_TURNS = 20;

/**
 * @param {object} options
 * @param {string} options.cwd The root of a git project.
 * @param {(feedback: string) => Promise<{ filePath: string, content: string } | undefined>} options.model
 *   Gives the next file to write, or nothing once it thinks that it has finished.
 * @param {(question: string) => Promise<boolean>} options.askUser
 * @returns {Promise<boolean>} Whether the work is done.
 */
export async function runAgent({ cwd, model, askUser }) {
  const sessionId = crypto.randomUUID();
  const session = { sessionId, cwd, framework: "generic", trackFile: trackFile(sessionId) };
  // Read first, so that the agent cannot change what it is judged by.
  const config = loadConfig(cwd);

  let feedback = "Begin.";
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const write = await model(feedback);
    if (!write) {
      const { status, checks, findings } = await checkDone({ cwd, config, inspectors: INSPECTORS });
      if (status === "pass") return true;
      const failed = checks.filter((check) => check.status !== "pass").map((check) => check.output);
      feedback = ["Not done.", ...failed, ...findings.map((finding) => finding.message)].join("\n");
      continue;
    }

    const action = { ...session, ...write, tool: "Write", callId: String(turn), now: Date.now() };
    const prompt = await gate(action);
    feedback = prompt ? formatPrompt(prompt) : "Written.";
    const isRefused = prompt?.kind === "block" || (prompt?.kind === "ask" && !(await askUser(feedback)));
    if (isRefused) continue;
    fs.writeFileSync(path.resolve(cwd, write.filePath), write.content);
    await noteResult(action);
  }
  return false;
}
