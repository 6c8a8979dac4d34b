// Whether a shell line is a declared check and nothing else. Anything more could change the exit code.
import type { Check } from "@checkrein/contracts";

const LEADING_CD = /^cd (?:"([^"$`\\]+)"|'([^']+)'|([\w./@%+,:=-]+)) ?(?:&&|;) ?/;

interface Match {
  check: Check;
  /** Where the line goes first, if the check itself does not. */
  folder?: string;
}

export function matchCheck(command: string, checks: readonly Check[]): Match | undefined {
  const line = tidy(command);
  const [cd = "", ...folders] = LEADING_CD.exec(line) ?? [];
  const checkFor = (text: string): Check | undefined => checks.find(({ run }) => bare(tidy(run)) === bare(text));
  const whole = checkFor(line);
  if (whole) return { check: whole };
  const check = checkFor(line.slice(cd.length));
  return check && { check, folder: folders.find(Boolean) };
}

/** A line break is kept, as it starts another command. */
function tidy(command: string): string {
  return command.trim().replace(/[ \t]+/g, " ");
}

function bare(line: string): string {
  return line.replace(/^(?:(?:bash|sh|zsh) )?(?:\.\/)?/, "");
}
