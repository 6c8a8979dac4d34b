import { CheckreinError, type Config } from "@checkrein/contracts";
import { readTextFile, resolveInside } from "@checkrein/workspace";
import type { Services } from "../services.js";
import { settingsOf } from "../settings.js";
import { tidied } from "./tidied.js";

const DEFAULT_LENGTH = 4000;

/** The board's part of the briefing. Undefined if there is no board, or it is empty. */
export function describeBoard(
  root: string,
  config: Config,
  { fitToBudget }: Pick<Services, "fitToBudget">,
): string | undefined {
  const { enabled = true, file, maxCharacters = DEFAULT_LENGTH } = settingsOf(config).board ?? {};
  if (!enabled || file === undefined) return undefined;
  // A link in a cloned repository must not send one of the user's own files to the model.
  const target = resolveInside(root, file);
  if (target === undefined) {
    throw new CheckreinError(
      "CHECKREIN_BAD_FILE",
      `${file} leads out of the project. Set "workflow.board.file" to a relative path in it.`,
    );
  }
  const text = tidied(readTextFile(target));
  return text ? `The board, from ${file}:\n${fitToBudget(text, maxCharacters, file)}` : undefined;
}
