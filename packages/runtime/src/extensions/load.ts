// Runs a compiled extension, and keeps the guards that it registers apart from every other project's.
import path from "node:path";
import vm from "node:vm";
import * as policy from "@checkrein/policy-core";
import type { EffectsGuard } from "@checkrein/policy-core";
import { IMPORT_META, isRelative, type CompiledModule } from "./build.js";

/** These are the running copy, so that an extension works whether or not its project has installed them. */
const POLICY_NAMES = ["checkrein/policy", "@checkrein/policy-core"];
const PARAMETERS = ["module", "exports", "require", "__filename", "__dirname", IMPORT_META, "console"];

/** By entry file. A resident process runs an extension again only when its code has changed. */
const loaded = new Map<string, { modules: readonly CompiledModule[]; guards: EffectsGuard[] }>();

/** The guards that the extension registers, each named after it. Throws what the extension throws. */
export function guardsOf(name: string, modules: readonly CompiledModule[]): EffectsGuard[] {
  const entry = modules[0]?.file ?? name;
  const earlier = loaded.get(entry);
  if (earlier && isSameCode(earlier.modules, modules)) return earlier.guards;

  const guards = withRegistry([], (registered) => {
    runModule(entry, modules, new Map());
    return registered.map((guard) =>
      Object.defineProperty(guard.bind(undefined), "name", { value: guard.name ? `${guard.name} in ${name}` : name }),
    );
  });
  loaded.set(entry, { modules, guards });
  return guards;
}

/** Does synchronous work while these guards follow the ones that the process itself has registered. */
export function withGuards<Result>(guards: readonly EffectsGuard[], work: () => Result): Result {
  return guards.length === 0 ? work() : withRegistry([...registry(), ...guards], work);
}

function withRegistry<Result>(guards: readonly EffectsGuard[], work: (registered: EffectsGuard[]) => Result): Result {
  const outer = registry().splice(0, Infinity, ...guards);
  try {
    return work(registry());
  } finally {
    registry().splice(0, Infinity, ...outer);
  }
}

/** The list that every copy of policy-core shares. */
function registry(): EffectsGuard[] {
  return ((globalThis as Record<symbol, EffectsGuard[] | undefined>)[Symbol.for("checkrein.guards.v1")] ??= []);
}

function runModule(
  file: string,
  modules: readonly CompiledModule[],
  started: Map<string, { exports: unknown }>,
): unknown {
  const running = started.get(file);
  if (running) return running.exports;
  const module = { exports: {} };
  started.set(file, module);

  const { code = "", imports = {} } = modules.find((one) => one.file === file) ?? {};
  const require = (specifier: string): unknown => {
    if (POLICY_NAMES.includes(specifier)) return policy;
    if (!isRelative(specifier)) return process.getBuiltinModule("node:module").createRequire(file)(specifier);
    const imported = imports[specifier];
    if (imported === undefined)
      throw new Error(`"${specifier}" must be imported by a plain string, not a computed one`);
    return runModule(imported, modules, started);
  };
  const dirname = path.dirname(file);
  const meta = {
    dirname,
    filename: file,
    get url() {
      return process.getBuiltinModule("node:url").pathToFileURL(file).href;
    },
  };
  // The inner function lets an ES module declare a `__dirname` of its own.
  const body = vm.compileFunction(`(function () {${code}\n}).call(exports);`, PARAMETERS, { filename: file });
  Reflect.apply(body, undefined, [module, module.exports, require, file, dirname, meta, consoleOnStderr()]);
  return module.exports;
}

/** Standard output carries the hook's reply, and a host lets a call through if it cannot read that. */
function consoleOnStderr(): object {
  return new Proxy({}, { get: (_, name): unknown => Reflect.get(new console.Console(process.stderr), name) });
}

function isSameCode(one: readonly CompiledModule[], other: readonly CompiledModule[]): boolean {
  return one.length === other.length && one.every(({ code }, at) => code === other[at]?.code);
}
