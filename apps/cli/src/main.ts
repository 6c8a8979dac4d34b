import { describeError, isExpectedError } from "@checkrein/contracts";
import { CommanderError } from "commander";
import { createProgram } from "./program.js";
import { printJson } from "./terminal.js";

// A reader such as `head` may leave early, and the work still runs to its end.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await createProgram(process.argv[2]).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    const isBug = !isExpectedError(error) && !(error instanceof Error && "syscall" in error);
    const message = describeError(error);
    console.error(`checkrein: ${message}`);
    if (process.argv.includes("--json"))
      printJson({ error: { code: isExpectedError(error) ? error.code : "CHECKREIN_FAILED", message } });
    if (isBug)
      console.error(process.env.CHECKREIN_DEBUG ? error : "This is a bug. CHECKREIN_DEBUG=1 shows where it happened.");
    process.exitCode = 2;
  }
}
