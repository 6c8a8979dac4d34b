// Which file an import means. The loader and a campaign's pins must agree on it.
import fs from "node:fs";

export const OWN_API = /^(checkrein\/evals|@checkrein\/evals)(\/authoring|\/artifact-snapshot)?$/;

/** TypeScript imports a file by the name of its output, or with no extension. */
export function fileFor({ href }: URL): string | undefined {
  const endings = [".ts", ".js", "/index.ts", "/index.js"].map((ending) => href.replace(/\/$/, "") + ending);
  const isFile = (url: string): boolean => fs.existsSync(new URL(url)) && fs.statSync(new URL(url)).isFile();
  return [href, href.replace(/\.(m?)js$/, ".$1ts"), ...endings].find(isFile);
}
