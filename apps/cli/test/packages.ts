// The workspace's public packages, found from their folders, so that a new one joins every check by itself.
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const CHECKOUT = fileURLToPath(new URL("../../..", import.meta.url));

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports: Record<string, string | { types: string; default: string }>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const PUBLIC_PACKAGES = ["packages", "apps"]
  .flatMap((parent) => fs.readdirSync(path.join(CHECKOUT, parent)).map((name) => path.join(CHECKOUT, parent, name)))
  .filter((folder) => fs.existsSync(path.join(folder, "package.json")))
  .map((folder) => ({ ...(JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8")) as Manifest), folder }))
  .filter((member) => !member.private);

/** Each entry of `exports` that is code, with absolute paths. */
export function entriesOf({ name, exports, folder }: Manifest & { folder: string }) {
  return Object.entries(exports).flatMap(([subpath, target]) =>
    typeof target === "string"
      ? []
      : {
          specifier: name + subpath.slice(1),
          types: path.join(folder, target.types),
          code: path.join(folder, target.default),
        },
  );
}
