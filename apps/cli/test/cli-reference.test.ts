// The page is the manual's reference, and also the report that shows a verb or a flag going missing.
import type { Argument, Command, Option } from "commander";
import { expect, it } from "vitest";
import { createProgram } from "../src/program.js";
import { inline, table } from "./markdown.js";

const HOW_TO_ACCEPT =
  "The verbs or flags have changed. If that is meant, and every command line of the last release still works, " +
  "run `pnpm test cli-reference -u` and commit the page";

it("keeps docs/reference/cli.md in step with the verbs and flags", async () => {
  const program = createProgram();
  const listed = program.createHelp().visibleCommands(program);
  // In the order of `--help`, and then those that it hides.
  const verbs = [...new Set([...listed, ...program.commands])];
  const groups = [...new Set(verbs.map((verb) => verb.helpGroup()))];
  const parts = [
    "# CLI reference",
    "Generated from the program, like `--help`. Every verb takes `-C` and `--help`.",
    ...detailsOf(program),
    ...groups.flatMap((group) => [
      `## ${group.replace(/:$/, "") || "Other"}`,
      ...verbs.filter((verb) => verb.helpGroup() === group).flatMap((verb) => sectionsOf(verb, [])),
    ]),
  ];
  await expect(`${parts.join("\n\n")}\n`, HOW_TO_ACCEPT).toMatchFileSnapshot("../../../docs/reference/cli.md");
});

function sectionsOf(verb: Command, parents: string[]): string[] {
  const words = [...parents, verb.name()];
  const usage = [...words, ...verb.registeredArguments.map(usageOf)].join(" ");
  const aliases = verb.aliases().map((alias) => ` Also \`${[...parents, alias].join(" ")}\`.`);
  return [
    `${parents.length > 0 ? "####" : "###"} \`${usage}\``,
    sentence(verb.description()) + aliases.join(""),
    ...detailsOf(verb),
    ...verb.commands.flatMap((inner) => sectionsOf(inner, words)),
  ].filter(Boolean);
}

function detailsOf(verb: Command) {
  const rows = [
    ...verb.registeredArguments.map((argument) => [`\`${usageOf(argument)}\``, meaningOf(argument)]),
    ...verb.options.map((option) => [`\`${option.flags}\``, meaningOf(option, remarksOn(option))]),
  ];
  const more = textAfterHelp(verb);
  return [
    rows.length > 0 && table(["Argument or flag", "Meaning"], rows),
    more && `\`\`\`text\n${more}\n\`\`\``,
  ].filter((part) => typeof part === "string" && part !== "") as string[];
}

function usageOf(argument: Argument) {
  const name = argument.name() + (argument.variadic ? "..." : "");
  return argument.required ? `<${name}>` : `[${name}]`;
}

function meaningOf({ description, argChoices, defaultValue }: Argument | Option, remarks: string[] = []) {
  const choices = argChoices && `One of ${argChoices.map((choice) => `\`${choice}\``).join(", ")}.`;
  const byDefault = defaultValue !== undefined && `Default: \`${JSON.stringify(defaultValue)}\`.`;
  return [sentence(description), choices, byDefault, ...remarks].filter(Boolean).join(" ");
}

function remarksOn({ mandatory, hidden, envVar }: Option) {
  return [mandatory ? "Required." : "", envVar ? `Also \`${envVar}\`.` : "", hidden ? "Not in `--help`." : ""];
}

function textAfterHelp(verb: Command) {
  let written = "";
  verb.configureOutput({ writeOut: (text) => (written += text), getOutHelpWidth: () => 80 }).outputHelp();
  return written.replace(verb.helpInformation(), "").replace(/^\n+|\s+$/g, "");
}

function sentence(text: string) {
  return inline(text.replace(/^[a-z](?=[a-z']*(?:[ ,]|$))/, (first) => first.toUpperCase()).replace(/(?<=[^.])$/, "."));
}
