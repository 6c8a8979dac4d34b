// How `--help` is laid out.
import { Help, type Command, type HelpConfiguration } from "commander";

/** The verbs by task. The everyday tasks come first, and so do the everyday verbs of each. */
const TASKS = {
  "Set up:": ["init", "doctor", "demo", "completion", "migrate", "uninstall", "help"],
  "Done:": ["done", "waive", "run", "loop", "decide", "prompt-audit", "prd"],
  "Guard:": ["undo", "approve", "explain", "check", "secrets", "simulate", "hook", "serve"],
  "Look:": ["status", "log", "report"],
  "Remember:": ["memory", "recall", "recurrence"],
  "Keep strong:": ["ratchet", "pairs", "cex", "proof-audit", "blueprint"],
  "Campaigns:": ["graph", "inbox", "release", "wake", "worker"],
  "Evaluate:": ["eval"],
};

export const HELP_FOOTER = `
New here? Run \`checkrein demo\`, then \`checkrein init\` in your project.
\`checkrein <verb> --help\` shows a verb's arguments and flags.
Exit codes: 0 fine, 1 red, 2 bad usage or bad input.`;

export const HELP_LAYOUT: HelpConfiguration = {
  showGlobalOptions: true,
  // Nearly every verb has options, and the room is better spent on what it does.
  subcommandTerm: (verb) =>
    verb.parent?.parent ? new Help().subcommandTerm(verb).replace(" [options]", "") : verb.name(),
};

/** Call it once every verb has been added. */
export function groupByTask(program: Command): void {
  const order = Object.values(TASKS).flat();
  const inOrder = (verbs: readonly Command[]): Command[] =>
    verbs.toSorted((a, b) => order.indexOf(a.name()) - order.indexOf(b.name()));
  const layout: HelpConfiguration = {
    ...HELP_LAYOUT,
    visibleCommands: (command) => inOrder(new Help().visibleCommands(command)),
    // Commander would order the groups by when their first verb was added.
    groupItems: (_all, visible, groupOf) => new Help().groupItems(visible, visible, groupOf),
  };
  program.configureHelp(layout);
  addHelpVerbs(program);
  for (const verb of program.createHelp().visibleCommands(program)) {
    const task = Object.entries(TASKS).find(([, verbs]) => verbs.includes(verb.name()));
    if (task) verb.helpGroup(task[0]);
  }
}

/** One for each level, since verbs that inherited the root's would share its group. */
function addHelpVerbs(command: Command): void {
  if (command.commands.length > 0) command.helpCommand("help [verb]", "show the help of a verb");
  command.commands.forEach(addHelpVerbs);
}

/** Commander's `help` reads one word, so `help graph run` is handed to it as `graph help run`. */
export function withHelpMovedIn(command: Command, words: string[]): string[] {
  const isHelp = words[0] === "help";
  const [name = "", ...rest] = isHelp ? words.slice(1) : words;
  const verb = verbNamed(command, name);
  if (!verb || (isHelp && !verbNamed(verb, rest[0]))) return words;
  return [name, ...withHelpMovedIn(verb, isHelp ? ["help", ...rest] : rest)];
}

function verbNamed({ commands }: Command, name = ""): Command | undefined {
  return commands.find((verb) => [verb.name(), ...verb.aliases()].includes(name));
}
