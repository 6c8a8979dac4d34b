import { Argument, type Command } from "commander";
import { SCRIPTS } from "../completion/scripts.js";
import { collect } from "./values.js";

const HELP = `
To have it in every new shell, add a line to that shell's start-up file:
  ~/.bashrc                   eval "$(checkrein completion bash)"
  ~/.zshrc, after compinit    eval "$(checkrein completion zsh)"
  ~/.config/fish/config.fish  checkrein completion fish | source
  $PROFILE                    checkrein completion powershell | Out-String | Invoke-Expression
It needs \`checkrein\` on the PATH, as after a global install.`;

export function addCompletionVerbs(program: Command): void {
  program
    .command("completion")
    .description("print the script that makes Tab work in your shell")
    .addArgument(new Argument("<shell>", "the shell to write it for").choices(Object.keys(SCRIPTS)))
    .addHelpText("after", HELP)
    .action((shell: keyof typeof SCRIPTS) => {
      process.stdout.write(SCRIPTS[shell]);
    });
  program
    .command("complete", { hidden: true })
    .description("answer one Tab, for the script that `completion` prints")
    // As flags, since not every shell can pass an empty argument, or `--`.
    .option("--word <text>", "each word after `checkrein`, up to the cursor. Can be repeated", collect)
    .action(async ({ word: words = [] }: { word?: string[] }) => {
      const { complete } = await import("../completion/complete.js");
      for (const line of await complete(program, words)) console.log(line);
    });
}
