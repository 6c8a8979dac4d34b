import { styleText } from "node:util";
import { stripTerminalCodes } from "@checkrein/contracts";

type Style = Parameters<typeof styleText>[0];

export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && !process.env.NO_COLOR ? styleText(style, text) : text;
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

/** Ctrl-C counts as no. */
export async function confirm(message: string, initialValue = true): Promise<boolean> {
  const prompts = await import("@clack/prompts");
  return (await prompts.confirm({ message, initialValue })) === true;
}

/** Undefined after Ctrl-C. */
export async function ask(message: string): Promise<string | undefined> {
  const prompts = await import("@clack/prompts");
  const answer = await prompts.text({ message, defaultValue: "" });
  return typeof answer === "string" ? answer : undefined;
}

export function indent(text: string, columns = 2): string {
  return text.replace(/^(?=.)/gm, " ".repeat(columns));
}

/** For text that an agent or a file name supplies, which must not repaint the terminal or pass for more lines. */
export function oneLine(text: string): string {
  return stripTerminalCodes(text).replaceAll("\n", "\\n");
}

/** Every report carries its format's version. */
export function printJson(report: object): void {
  console.log(JSON.stringify({ version: 1, ...report }, null, 2));
}
