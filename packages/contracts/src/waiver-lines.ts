// How a stop's notice names a waiver. The log, the loop and the report all read these lines back.
const WAIVED = "Waived: ";

export function waiverLine({ id, reason }: { id: string; reason: string }): string {
  return `${WAIVED}${id} (${reason})`;
}

export function isWaiverLine(line: string): boolean {
  return line.startsWith(WAIVED);
}

/** Each as `<id> (<reason>)`. */
export function waiversIn(lines: readonly string[]): string[] {
  return lines.filter(isWaiverLine).map((line) => line.slice(WAIVED.length));
}
