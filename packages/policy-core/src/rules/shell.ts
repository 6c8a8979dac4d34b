import { ANY_MACHINE, firstHarm, type Rule } from "./rule.js";

export const shellRules: Rule[] = [
  {
    id: "shell/run-download",
    reaches: ANY_MACHINE,
    level: "block",
    summary: "Running code straight from the network, in a shell or another interpreter.",
    title: "Unread download",
    actions: [
      "Save it with `curl -fsSL -o /tmp/script.sh URL` and read it. If it is sound, run it as a separate step.",
    ],
    check: ({ downloadRuns }) => firstHarm(downloadRuns, () => "runs code from the network that nobody has read"),
  },
  {
    id: "shell/fork-bomb",
    reaches: ANY_MACHINE,
    level: "block",
    summary: "Code that starts copies of itself without end.",
    title: "Fork bomb",
    actions: ["Give the work a fixed number of processes, as `seq 8 | xargs -P 4 -n 1 echo` does."],
    check: ({ forkBombs }) => firstHarm(forkBombs, () => "starts copies of itself until the machine stops responding"),
  },
  {
    id: "shell/not-understood",
    level: "ask",
    summary: "A command that is not valid shell, is over 256 KiB, nests over 64 deep or takes too much work to follow.",
    title: "Command not understood",
    actions: ["Check its quotes and brackets, or split it into simpler commands.", "Write long text with a file tool."],
    check: ({ gaps }) => firstHarm(gaps, ({ problem }) => `${problem}, so what it would do is unknown`),
  },
];
