import { gatherReport, headlineOf, writeReport } from "@checkrein/report";
import { projectRoot } from "../project.js";
import { oneLine, printJson } from "../terminal.js";

/** Red work and unreadable records are things to report, so the page is written whatever it says. */
export async function report({ out, json = false }: { out?: string; json?: boolean }): Promise<number> {
  const gathered = await gatherReport(projectRoot());
  const file = writeReport(gathered, out);
  if (json) printJson({ out: file, ...gathered });
  else console.log(`${headlineOf(gathered).text}.\nWrote ${oneLine(file)}`);
  return 0;
}
