import { badUsage } from "@checkrein/contracts";
import { latestDecisions, type Decision } from "@checkrein/runtime";
import { projectRoot, recordsOf } from "../project.js";
import { indent, oneLine, paint, printJson } from "../terminal.js";

export function log({ limit, json = false }: { limit: string; json?: boolean }): number {
  if (!/^[1-9]\d*$/.test(limit)) {
    throw badUsage(`--limit must be a whole number above zero, but is "${limit}".`);
  }
  const decisions = latestDecisions(recordsOf(projectRoot()), Number(limit));
  if (json) printJson({ decisions });
  else console.log(decisions.map(describe).join("\n") || "No decision has been logged in this project.");
  return 0;
}

function describe({ at, kind, title, ruleId, call, reason }: Decision): string {
  // Swedish dates are ISO 8601, in local time.
  const time = paint("dim", new Date(at).toLocaleString("sv-SE"));
  const details = [call, reason?.split("\n")[0]].flatMap((text) => (text ? indent(oneLine(text), 4) : []));
  const heading = `${time}  ${paint("bold", kind.padEnd(8))}  ${oneLine(ruleId ? `${title} (${ruleId})` : title)}`;
  return [heading, ...details].join("\n");
}
