// The CLI bundles the libraries, so a fix in one reaches users only with a new CLI. Changesets cannot see that, because
// they are its devDependencies. This fails for a changeset that names a bundled library and not the CLI.
import fs from "node:fs";
import path from "node:path";
import cli from "../apps/cli/package.json" with { type: "json" };

const FOLDER = path.resolve(import.meta.dirname, "../.changeset");

const bundled = Object.keys(cli.devDependencies).filter(
  (name) => name.startsWith("@checkrein/") && !["@checkrein/testkit", "@checkrein/engine-temporal"].includes(name),
);

/** @param {string} changeset */
function packagesReleasedBy(changeset) {
  const frontMatter = changeset.split("---")[1] ?? "";
  return [...frontMatter.matchAll(/([@\w./-]+)["']?\s*:\s*["']?(?:major|minor|patch)/g)].map(([, name = ""]) => name);
}

for (const file of fs.readdirSync(FOLDER)) {
  if (!file.endsWith(".md") || file === "README.md") continue;
  const released = packagesReleasedBy(fs.readFileSync(path.join(FOLDER, file), "utf8"));
  const libraries = released.filter((name) => bundled.includes(name));
  if (libraries.length > 0 && !released.includes(cli.name)) {
    console.error(
      `.changeset/${file} releases ${libraries.join(", ")}, which the CLI bundles. Add "${cli.name}": patch, or higher.`,
    );
    process.exitCode = 1;
  }
}
