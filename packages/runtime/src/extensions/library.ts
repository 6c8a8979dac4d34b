// What an extension gets from "checkrein/policy". Most use a few names, and only those are in the hook's bundle.
import { clearUserGuards, collectGuards, effectsOf, formatPrompt, judge, registerGuard } from "@checkrein/policy-core";
import { hasErrorCode } from "@checkrein/workspace";

export function policyLibrary(): object {
  const atHand = { __esModule: true, clearUserGuards, collectGuards, effectsOf, formatPrompt, judge, registerGuard };
  const library: object = new Proxy(atHand, {
    get: (_, name): unknown =>
      name === "default" ? library : Reflect.get(name in atHand ? atHand : loadWhole(), name),
  });
  return library;
}

function loadWhole(): object {
  const load = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  try {
    return load("checkrein/policy") as object;
  } catch (error) {
    // The runtime is installed without the CLI.
    if (hasErrorCode(error, "MODULE_NOT_FOUND")) return load("@checkrein/policy-core") as object;
    throw error;
  }
}
