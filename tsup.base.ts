import type { Options } from "tsup";

/** How every library is built: ESM with types, one output per entry. */
export function library(...entry: string[]): Options {
  return {
    entry,
    format: "esm",
    target: "node20",
    clean: true,
    removeNodeProtocol: false,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
