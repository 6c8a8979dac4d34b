import { quoteForShell, runCommand, type CommandOptions, type CommandResult } from "./command.js";
import { WorkspaceError } from "./errors.js";

const MOST_MIB = 64;

/** Runs a shell line, or a program with its arguments, for what it prints. `stdout` is whole, and has no stderr in it. */
export async function captureCommand(
  command: string | readonly string[],
  options: Omit<CommandOptions, "onOutput">,
): Promise<CommandResult & { stdout: string }> {
  const line = typeof command === "string" ? command : command.map((word) => quoteForShell(word)).join(" ");
  const flood = new AbortController();
  const chunks: Buffer[] = [];
  let bytes = 0;
  const result = await runCommand(line, {
    ...options,
    signal: options.signal ? AbortSignal.any([options.signal, flood.signal]) : flood.signal,
    onOutput(chunk, stream) {
      if (stream !== "stdout") return;
      bytes += chunk.length;
      if (bytes > MOST_MIB * 2 ** 20) flood.abort();
      else chunks.push(chunk);
    },
  });
  if (!flood.signal.aborted) return { ...result, stdout: Buffer.concat(chunks).toString() };
  throw new WorkspaceError("CHECKREIN_BAD_OUTPUT", `\`${line}\` printed over ${MOST_MIB} MiB. Make it print less.`);
}
