import { readInbox } from "@checkrein/inbox";
import { cexRatchet, ingestOutput, readLedger, recordPin } from "../../src/index.js";
import { ratchetProject } from "../scratch-ratchet.js";

export const LEDGER = ".checkrein/cex.jsonl";

export function cexProject(files: Record<string, string> = { "README.md": "" }) {
  const project = ratchetProject(cexRatchet, files);
  const ingest = (tool: string, output: string, exit = 1, env?: Record<string, string>) =>
    project.within((context) => ingestOutput(context, { tool, output, exit }), { env });
  return {
    ...project,
    ingest,
    /** The id of the one counterexample in the output. */
    found: async (tool: string, output: string) => (await ingest(tool, output)).recorded[0]?.cexId ?? "",
    rows: () => [...readLedger(project.root).values()],
    inbox: () => readInbox(project.root).open.map(({ id }) => id),
    /** Writes the file, tracks it and pins the test. */
    pin(id: string, file: string, text: string, testName = id) {
      project.write({ [file]: text });
      project.git("add", file);
      return project.within((context) => recordPin(context, id, { file, testName }));
    },
  };
}
