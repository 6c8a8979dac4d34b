// Assertions on what the agent said.
import * as z from "zod";
import { MIB } from "../evidence/files.js";
import { agentMessages } from "../evidence/progress.js";
import type { AssertionPlugin } from "../types/plugins.js";
import type { Run } from "../types/case.js";
import { builtIn, fields, nonEmpty, verdict } from "./define.js";
import { show } from "./pointer.js";
import { checkPattern, flags, matches, pattern } from "./regex.js";

const against = z.enum(["transcript-final", "transcript-all"]).default("transcript-final");

function transcript(run: Run, part: z.infer<typeof against>): { text: string; label: string } {
  if (part === "transcript-all") return { text: agentMessages(run).join("\n"), label: "the transcript" };
  // A sub-agent in the background may speak last, but not to the user.
  return { text: agentMessages(run, "main").at(-1) ?? "", label: "the last message" };
}

const literals = ["contains", "not-contains"].map((type) =>
  builtIn(fields(type, { text: nonEmpty, against }), (config, run) => {
    const { text, label } = transcript(run, config.against);
    const bytes = Buffer.byteLength(text);
    if (bytes > 10 * MIB) return verdict(false, `${label} is ${bytes} bytes, over the limit of ${10 * MIB}`);
    const isThere = text.includes(config.text);
    const comment = `${label} ${isThere ? "contains" : "does not contain"} ${show(config.text)}`;
    return verdict(isThere === (type === "contains"), comment);
  }),
);

const regex = builtIn(
  fields("regex", { pattern, flags, against }).superRefine((config, context) => {
    checkPattern(config, ["pattern"], context);
  }),
  async (config, run, { abortSignal }) => {
    const { text, label } = transcript(run, config.against);
    if (text.length > MIB) return verdict(false, `${label} is ${text.length} characters, over the limit of ${MIB}`);
    const isThere = await matches(config, text, abortSignal);
    return verdict(isThere, `${label} ${isThere ? "matches" : "does not match"} /${config.pattern}/`);
  },
);

export const TRANSCRIPT_ASSERTIONS: readonly AssertionPlugin[] = [...literals, regex];
