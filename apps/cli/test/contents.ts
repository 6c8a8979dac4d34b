import fs from "node:fs";
import path from "node:path";

/** Every file and folder outside .git, with its content. */
export function contents(root: string) {
  const entries = fs
    .readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((entry) => !/^\.git($|\/)/.test(entry));
  return Object.fromEntries(
    entries.map((entry) => [
      entry,
      fs.statSync(path.join(root, entry)).isFile() && fs.readFileSync(path.join(root, entry), "latin1"),
    ]),
  );
}
