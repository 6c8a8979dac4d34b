// Runs a compiled extension, and keeps the guards that it registers apart from every other project's.
import path from "node:path";
import vm from "node:vm";
import { collectGuards, registerGuard, type EffectsGuard } from "@checkrein/policy-core";
import { IMPORT_META, isRelative, type CompiledModule } from "./build.js";
import { policyLibrary } from "./library.js";

/** These are the running copy, so that an extension works whether or not its project has installed them. */
const POLICY_NAMES = ["checkrein/policy", "@checkrein/policy-core"];
const PARAMETERS = ["module", "exports", "require", "__filename", "__dirname", IMPORT_META, "console"];

/** By entry file. A process runs an extension again only when its code has changed, or after `forgetExtensions`. */
const loaded = new Map<string, { modules: readonly CompiledModule[]; guards: EffectsGuard[] }>();

/** What each package registered as it loaded, by its file. Node runs a package only once in a process. */
const packageGuards = new Map<string, EffectsGuard[]>();

/** Makes the next call run each extension afresh, as a new process would. The packages that they import stay loaded. */
export function forgetExtensions(): void {
  loaded.clear();
}

/** The guards that the extension registers, each named after it. Throws what the extension throws. */
export function guardsOf(name: string, modules: readonly CompiledModule[]): EffectsGuard[] {
  const entry = modules[0]?.file ?? name;
  const earlier = loaded.get(entry);
  if (earlier && isSameCode(earlier.modules, modules)) return earlier.guards;

  let exported: unknown;
  const registered = collectGuards(() => {
    exported = runModule(entry, modules, new Map());
  });
  // Registering none can be a choice. Exporting one instead is a mistake that would leave the project unguarded.
  if (registered.length === 0 && holdsFunction(exported)) {
    throw new Error('it exports a function but registers no guard. Pass it to registerGuard from "checkrein/policy".');
  }
  const guards = registered.map((guard) =>
    Object.defineProperty(guard.bind(undefined), "name", { value: guard.name ? `${guard.name} in ${name}` : name }),
  );
  loaded.set(entry, { modules, guards });
  return guards;
}

function holdsFunction(exported: unknown): boolean {
  return typeof exported === "function" || typeof (Object(exported) as { default?: unknown }).default === "function";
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
    if (POLICY_NAMES.includes(specifier)) return policyLibrary();
    if (!isRelative(specifier)) return loadPackage(specifier, file, started);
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

/** Registers the package's guards once for each run of an extension, whether or not it was loaded before. */
function loadPackage(specifier: string, importer: string, started: Map<string, { exports: unknown }>): unknown {
  const load = process.getBuiltinModule("node:module").createRequire(importer);
  const file = load.resolve(specifier);
  if (!started.has(file)) {
    const module = { exports: {} as unknown };
    const guards = collectGuards(() => {
      module.exports = load(specifier);
    });
    // None is registered by a package that is loaded already.
    if (guards.length > 0) packageGuards.set(file, guards);
    for (const guard of packageGuards.get(file) ?? []) registerGuard(guard);
    started.set(file, module);
  }
  return started.get(file)?.exports;
}

/** Standard output carries the hook's reply, and a host lets a call through if it cannot read that. */
function consoleOnStderr(): object {
  return new Proxy({}, { get: (_, name): unknown => Reflect.get(new console.Console(process.stderr), name) });
}

function isSameCode(one: readonly CompiledModule[], other: readonly CompiledModule[]): boolean {
  return one.length === other.length && one.every(({ code }, at) => code === other[at]?.code);
}
