// `checkrein hook [-C <project>] <host> [event]`.
import path from "node:path";
import { badUsage, describeError, type Feature, type HookReply } from "@checkrein/contracts";
import { judge } from "@checkrein/policy-core";
import { answerUnreadable, isDisabled, runHook } from "@checkrein/runtime";
import { adapterFor } from "../adapters.js";
import { print, readPayload } from "./stdio.js";

/** Returns the exit code. */
export async function answerHook(args: readonly string[], features: readonly Feature[]): Promise<number> {
  if (isDisabled(process.env)) return 0;
  try {
    const { stdout, stderr = "", exit } = await answer(args, features);
    print(1, stdout);
    print(2, stderr);
    return exit;
  } catch (error) {
    print(2, `checkrein: ${describeError(error)}\n`);
    return 2;
  }
}

async function answer(args: readonly string[], features: readonly Feature[]): Promise<HookReply> {
  const words = [...args];
  const flag = words.indexOf("-C");
  const [, folder] = flag < 0 ? [] : words.splice(flag, 2);
  const [host, eventName] = words;
  if (!host) throw badUsage("Name the host, as in `checkrein hook claude-code`.");
  const wired = adapterFor(host);

  let payload: unknown;
  try {
    payload = readPayload();
  } catch (error) {
    return answerUnreadable(wired, error, eventName);
  }
  return runHook(adapterFor(host, payload), payload, {
    features,
    eventName,
    wiredFor: wired.id,
    now: Number(process.env.CHECKREIN_NOW) || undefined,
    project: folder && path.resolve(folder),
  });
}

/** Runs the code of an everyday shell call, so that the code cache holds it whichever event came first. */
export function warmUp(): void {
  judge({
    tool: "Bash",
    command: `cd "$PWD" && git status --short | grep -v 'x y' > /dev/null 2>&1; npm test -- a/*.ts`,
  });
}
