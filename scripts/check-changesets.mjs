// The CLI bundles the libraries, so a fix in one reaches users only with a new CLI. Changesets cannot see that, because
// they are its devDependencies. Run this from the root. Its argument is the base, if that is not the branch merged into.
import { spawnSync } from "node:child_process";
import fs from "node:fs";

const CLI_MANIFEST = "apps/cli/package.json";
const NOT_BUNDLED = ["@checkrein/testkit", "@checkrein/engine-temporal"];

/** @typedef {{ name?: string, version?: string, dependencies?: object, devDependencies?: object }} Manifest */

/** @param {string[]} args */
function git(...args) {
  const { status, stdout, stderr, error } = spawnSync("git", args, { encoding: "utf8", maxBuffer: Infinity });
  if (error) throw error;
  // 1 is git's "no": there is no such ref, or no common commit.
  if (status !== 0 && status !== 1) throw new Error(`git ${args.join(" ")} failed: ${stderr}`);
  return stdout.trim();
}

/** @type {(file: string, commit?: string) => Manifest} */
function manifestOf(file, commit) {
  const isThere = commit ? git("ls-tree", commit, "--", file) !== "" : fs.existsSync(file);
  if (!isThere) return {};
  /** @type {unknown} */
  const manifest = JSON.parse(commit ? git("show", `${commit}:${file}`) : fs.readFileSync(file, "utf8"));
  return /** @type {Manifest} */ (manifest);
}

/** @param {string} changeset */
function packagesReleasedBy(changeset) {
  const frontMatter = fs.readFileSync(changeset, "utf8").split("---")[1] ?? "";
  return [...frontMatter.matchAll(/([@\w./-]+)["']?\s*:\s*["']?(?:major|minor|patch)/g)].map(([, name = ""]) => name);
}

const { name: cli = "", version, devDependencies = {} } = manifestOf(CLI_MANIFEST);
const bundled = Object.keys(devDependencies).filter(
  (name) => name.startsWith("@checkrein/") && !NOT_BUNDLED.includes(name),
);
const changesets = fs
  .readdirSync(".changeset")
  .filter((file) => file.endsWith(".md") && file !== "README.md")
  .map((file) => `.changeset/${file}`);

function changesetsWithoutTheCli() {
  return changesets.flatMap((file) => {
    const released = packagesReleasedBy(file);
    const libraries = released.filter((name) => bundled.includes(name));
    if (libraries.length === 0 || released.includes(cli)) return [];
    return `${file} releases ${libraries.join(", ")}, which the CLI bundles. Add "${cli}": patch, or higher.`;
  });
}

/** @param {string} branch */
function changesWithoutAChangeset(branch) {
  const base = git("rev-parse", "--quiet", "--verify", `${branch}^{commit}`) && git("merge-base", branch, "HEAD");
  if (!base) console.log(`${branch} is not here, so changes without a changeset were not looked for.`);
  // A release has used its changesets up, and has raised the CLI's version instead.
  if (!base || manifestOf(CLI_MANIFEST, base).version !== version) return [];

  const changed = [
    ...git("diff", "--name-only", "--no-renames", "-z", base).split("\0"),
    ...git("ls-files", "--others", "--exclude-standard", "-z").split("\0"),
  ];
  // One that the base already has may be released before this change is merged.
  if (changesets.some((file) => changed.includes(file) && packagesReleasedBy(file).includes(cli))) return [];

  const shipped = changed.find((file) => /^apps\/plugin\/(commands|agents|skills|templates)\//.test(file));
  if (shipped) return [`${shipped} ships in the CLI, and no new changeset releases "${cli}". Run \`pnpm changeset\`.`];

  return fs.readdirSync("packages").flatMap((folder) => {
    const manifest = `packages/${folder}/package.json`;
    const { name = "", dependencies } = manifestOf(manifest);
    if (!bundled.includes(name)) return [];
    const hasOtherDependencies =
      changed.includes(manifest) &&
      JSON.stringify(manifestOf(manifest, base).dependencies) !== JSON.stringify(dependencies);
    const file = hasOtherDependencies ? manifest : changed.find((one) => one.startsWith(`packages/${folder}/src/`));
    if (file === undefined) return [];
    return `${file} changes ${name}, which the CLI bundles, and no new changeset releases "${cli}". Run \`pnpm changeset\`, and name both.`;
  });
}

// GitHub leaves the variable empty outside a pull request.
const branch = process.argv[2] ?? `origin/${process.env.GITHUB_BASE_REF?.match(/.+/)?.[0] ?? "main"}`;
for (const problem of [...changesetsWithoutTheCli(), ...changesWithoutAChangeset(branch)]) {
  console.error(problem);
  process.exitCode = 1;
}
