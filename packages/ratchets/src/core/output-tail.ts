import { stripTerminalCodes } from "@checkrein/contracts";

/** The end of a command's output, as a finding's evidence. */
export function tailOf(output: string): string | undefined {
  const lines = stripTerminalCodes(output).split("\n");
  return (
    lines
      .filter((line) => line.trim() !== "")
      .slice(-15)
      .join("\n")
      .slice(-2000) || undefined
  );
}
