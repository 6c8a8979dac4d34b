// Flags in scripts, recipes and CI files that skip a verification.
import { PROJECT_FOLDER } from "@checkrein/contracts";
import type { Hatch, HatchLanguage } from "./language.js";

const FLAG = /(?<![\w-])--(no-verify|skip-tests|skip-verification|no-check|noCheck|dont-verify)(?![\w-]|=false)/g;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/g;
/** Words about a flag: what a script prints, a step's name, or an agent's permission rule. */
const ONLY_NAMED = /\b(echo|printf) [^;&|]*$|\b(name|description)"?:(?:[^"]*|\s*"[^"]*)$|"Bash\([^"]*$/;
/** The key or target that a command stands under. */
const OWNER = /(?:"([^"\n]+)"\s*:|^[ \t-]*([\w./-]+) *[:=])(?![^]*(?:"[^"\n]+"\s*:|^[ \t-]*[\w./-]+ *[:=]))/m;
const REACH = 400;

export const scripts: HatchLanguage = {
  files: /\.(sh|ya?ml|toml|json|just|mk)$|(^|\/)((GNU)?[Mm]akefile|[Jj]ustfile)$/,
  promptsArming: () => false,
  categories: {
    "flags.verification_off": {
      version: 1,
      harm: "The command skips its checks.",
      fix: "Remove the flag, and make the checks pass.",
    },
  },
  hatches({ path, text }) {
    // Our own records quote what they are about.
    if (path.startsWith(`${PROJECT_FOLDER}/`)) return [];
    return Array.from(text.matchAll(FLAG)).flatMap(({ 0: flag, index: start }): Hatch[] => {
      const earlier = text.slice(Math.max(0, start - REACH), start);
      const head = earlier.slice(earlier.lastIndexOf("\n") + 1);
      const comment = path.endsWith(".json") ? /^\s*\*|(^|\s)\/[/*]/ : /(^|\s)#/;
      if (comment.test(head.replace(QUOTED, '""').replace(/["'].*/, "")) || ONLY_NAMED.test(head)) return [];

      const [, quoted, bare] = OWNER.exec(earlier) ?? [];
      const command =
        head.slice(head.lastIndexOf('"') + 1) + (/^[^\n"#]*/.exec(text.slice(start, start + REACH))?.[0] ?? "");
      const tokens = command
        .split(/[\s']+/)
        .filter(Boolean)
        .join(" ");
      return [
        { category: "flags.verification_off", scope: quoted ?? bare ?? "", tokens, start, end: start + flag.length },
      ];
    });
  },
};
