import { isAmong, lookUp, withoutVersion } from "../words.js";
import { ARCHIVERS } from "./archives.js";
import type { Call } from "./call.js";
import { COPIERS } from "./copies.js";
import { runDiskTool } from "./disks.js";
import { FILE_TOOLS } from "./files.js";
import { fd, find } from "./find.js";
import { git } from "./git.js";
import { INTERPRETERS } from "./interpreters.js";
import { DOWNLOADERS } from "./network.js";
import { PRINTERS } from "./output.js";
import { runReader } from "./readers.js";
import { REMOTE_RUNNERS } from "./remote.js";
import { runPackageScript, runScriptFile } from "./scripts.js";
import { OTHER_WRAPPERS, runWrapper } from "./wrappers.js";

const MODELS = [
  { find, fd, fdfind: fd, git },
  FILE_TOOLS,
  COPIERS,
  ARCHIVERS,
  PRINTERS,
  DOWNLOADERS,
  INTERPRETERS,
  OTHER_WRAPPERS,
  REMOTE_RUNNERS,
];

/** Records what a program does, as far as we know it. Returns its output if that is known too. */
export function runProgram(call: Call): string | undefined {
  const fromScript = runScriptFile(call);
  runDiskTool(call);
  const program = familyOf(call.program);
  const model = MODELS.map((table) => lookUp(table, program)).find((found) => found !== undefined);
  const known = program === call.program ? call : { ...call, program };
  return model?.(known) ?? runReader(known) ?? runPackageScript(known) ?? runWrapper(known) ?? fromScript;
}

const GNU_TOOLS = "sed awk find xargs tar timeout rm cp mv dd ln cat grep head tail";

/** `python3.12` is `python`, and Homebrew's `gsed` is `sed`. */
function familyOf(program: string): string {
  const plain = program.slice(1);
  return program.startsWith("g") && isAmong(plain, GNU_TOOLS) ? plain : withoutVersion(program);
}
