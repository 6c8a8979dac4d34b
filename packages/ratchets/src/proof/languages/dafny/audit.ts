// `dafny audit`, which lists the assumptions of whole files.
import path from "node:path";
import { DAFNY, lex } from "../../../lexer/index.js";
import type { Assumptions, AxiomAudit, Workbench } from "../prover.js";

/** The compiler's own warnings have a space after the position. */
const FINDING = /^.+?\(\d+,\d+\):(\S.*)$/gm;
const ERROR = /^(?:.+?\(\d+,\d+\): |\*\*\* |CLI: )Error\b/m;

export const dafnyAudit: AxiomAudit = {
  settings: /(?:^|\/)dfyconfig\.toml$/,
  async ask(subjects, bench) {
    const answers = new Map<string, Assumptions>();
    const inOrder: Assumptions[] = [];
    for (const { file } of subjects) {
      const answer = answers.get(file) ?? (await audit(withIncludes(file, bench), bench));
      answers.set(file, answer);
      inOrder.push(answer);
    }
    return inOrder;
  },
  askAll: audit,
};

async function audit(files: readonly string[], bench: Workbench): Promise<Assumptions> {
  const names = files.map((file) => (file.startsWith("-") ? `./${file}` : file));
  const command = ["dafny", "audit", "--report-format", "txt", ...bench.config.ratchets.dafnyArgs, ...names];
  const { exit, output } = await bench.run(command, bench.root);
  const findings = Array.from(output.matchAll(FINDING), ([, finding = ""]) => finding.trim());
  const completed = /auditor completed(?: with (\d+))?/.exec(output);
  const isWhole = findings.length > 0 ? exit === 0 || completed !== null : completed && !Number(completed[1]);
  return isWhole && !ERROR.test(output) ? findings : { unreadable: output };
}

/** The auditor leaves out included files unless it is given them too, and that is where supporting lemmas are. */
function withIncludes(file: string, { read }: Workbench): string[] {
  const files = new Set([file]);
  for (const including of files) {
    const tokens = lex(read(including) ?? "", DAFNY) ?? [];
    for (const [index, { kind, text }] of tokens.entries()) {
      if (kind !== "string" || tokens[index - 1]?.text !== "include") continue;
      const included = path.posix.join(path.posix.dirname(including), text.replace(/^@?"|"$/g, ""));
      if (read(included) !== undefined) files.add(included);
    }
  }
  return [...files];
}
