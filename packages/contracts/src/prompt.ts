/** What a rule has to say about an action. A refusal is a value of this type, never an exception. */
export interface Prompt {
  /** `block` refuses, `ask` needs a human's yes, `inform` lets the action go ahead with a note. */
  kind: "block" | "ask" | "inform";
  title: string;
  /** For the model: what was refused, and why. */
  reason: string;
  /** Next steps, none of which checkrein would itself refuse. */
  actions?: string[];
  /** For the human. */
  userMessage?: string;
  /** The key under `rules` in the config that sets this prompt's level. */
  ruleId?: string;
  /** Set on an ask about something that cannot be undone. No CONFIRM code lifts it. */
  isIrreversible?: boolean;
}

/** From weakest to strongest. */
export const LEVELS = ["off", "inform", "ask", "block"] as const;
export type Level = (typeof LEVELS)[number];

export function isStronger(level: Level, than: Level): boolean {
  return LEVELS.indexOf(level) > LEVELS.indexOf(than);
}

/** The strongest prompt, and the earliest on a tie. If all are notes, they are merged into one. */
export function strongest(prompts: readonly Prompt[]): Prompt | null {
  const [first, ...rest] = prompts;
  if (!first) return null;
  const winner = rest.reduce((best, prompt) => (isStronger(prompt.kind, best.kind) ? prompt : best), first);
  return winner.kind === "inform" ? rest.reduce(mergeNotes, first) : winner;
}

function mergeNotes(note: Prompt, next: Prompt): Prompt {
  // One call may be judged under several names, and give the same note for each.
  if (`${note.title}: ${note.reason}\n`.includes(`${next.title}: ${next.reason}\n`)) return note;
  const actions = [...new Set([...(note.actions ?? []), ...(next.actions ?? [])])];
  const userMessage = [note.userMessage, next.userMessage].filter(Boolean).join("\n");
  return {
    ...note,
    reason: `${note.reason}\n${next.title}: ${next.reason}`,
    ...(actions.length > 0 && { actions }),
    ...(userMessage && { userMessage }),
  };
}

const LABELS = { block: "BLOCKED", ask: "CONFIRM", inform: "NOTE" } as const;

/** The text that the model reads. */
export function formatPrompt({ kind, title, reason, actions = [] }: Prompt): string {
  const steps = actions.map((action, index) => `  ${index + 1}. ${action}`);
  return [`[${LABELS[kind]}] ${title}`, reason, ...(steps.length > 0 ? ["Next:", ...steps] : [])].join("\n");
}
