import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export interface PinnedPackage {
  name: string;
  /** An exact version. */
  version: string;
}

/** Installs a package once, without its install scripts, and returns the `node_modules` folder that holds it. */
export function installPinned({ name, version }: PinnedPackage, cache: string): string {
  const folder = path.resolve(cache, `${name.replace("/", "+")}@${version}`);
  if (!fs.existsSync(folder)) {
    // Renamed into place when whole, so that an interrupted install is never taken for a finished one.
    const partial = `${folder}.partial`;
    fs.rmSync(partial, { recursive: true, force: true });
    fs.mkdirSync(partial, { recursive: true });
    const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", "--prefix", partial, ...flags, `${name}@${version}`], { cwd: partial });
    fs.renameSync(partial, folder);
  }
  return path.join(folder, "node_modules");
}

const NETWORK_VARIABLE =
  /^(npm_config_(registry|cafile|(https_|no)?proxy)|(https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/i;

/** What npm needs, in a cleared environment with a scratch HOME, to reach the registry as it does on this machine. */
export function registryEnv(): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => NETWORK_VARIABLE.test(name));
  const located = ["userconfig", "globalconfig", "cache"].map((key) => [
    `npm_config_${key}`,
    execFileSync("npm", ["config", "get", key, "--loglevel=error"], { encoding: "utf8" }).trim(),
  ]);
  return Object.fromEntries([...inherited, ...located]) as Record<string, string>;
}
