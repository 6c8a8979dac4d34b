// One library is released, as changesets and pnpm really do it, and npm installs it beside its siblings' old releases.
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { createScratch, runProgram } from "@checkrein/testkit";
import { expect, inject, it, onTestFinished } from "vitest";
import { CHECKOUT, PUBLIC_PACKAGES, type Manifest } from "../packages.js";
import { createConsumer, devTool, outputOf, tarballOf, withSiblings } from "./consumer.js";

/** It uses its own copy of each low library, and the runtime uses whichever npm gave it. */
const PROGRAM = `import { createRequire } from "node:module";
import { isExpectedError } from "@checkrein/contracts";
import { registerGuard } from "@checkrein/policy-core";
import { gate, parseSecrets, trackFile } from "@checkrein/runtime";
import { keepChildrenOnEndingSignals } from "@checkrein/workspace";

registerGuard(({ command }) => (command === "deploy" ? { kind: "block", title: "Ours", reason: "No." } : null));
const sessionId = crypto.randomUUID();
const session = { sessionId, framework: "generic", now: Date.now(), trackFile: trackFile(sessionId) };
for (const command of ["ls", "deploy", "git push --force"]) {
  const prompt = await gate({ ...session, tool: "Bash", command });
  console.log(prompt?.ruleId ?? prompt?.title ?? "allowed");
}

try {
  parseSecrets("7");
} catch (error) {
  console.log(isExpectedError(error) && error.code);
}

const theirs = await import(createRequire(import.meta.resolve("@checkrein/runtime")).resolve("@checkrein/workspace"));
keepChildrenOnEndingSignals();
theirs.beforeThisProcessEnds(() => console.log("ended the children"));
process.once("SIGTERM", () => console.log("kept on")).emit("SIGTERM", "SIGTERM");
`;

it("runs each new release of a library beside its unchanged siblings", async () => {
  const [workspace, registry, consumer] = [copyOfWorkspace(), await startRegistry(), createConsumer()];
  onTestFinished(() => {
    consumer.remove();
  });
  consumer.write({ ".npmrc": `@checkrein:registry=${registry.url}\nnoproxy=127.0.0.1\n`, "program.js": PROGRAM });
  const install = async (...specs: string[]) => {
    const env = { ...consumer.env, ...inject("installEnv") };
    // Not `run`, which would block the registry in this process.
    outputOf(
      await runProgram("npm", ["install", "--no-audit", "--no-fund", ...specs], {
        cwd: consumer.root,
        env,
        timeoutMs: 600_000,
      }),
    );
  };
  const installed = () => {
    const { packages } = JSON.parse(consumer.read("package-lock.json")) as { packages: Record<string, Manifest> };
    const ours = Object.entries(packages).flatMap(([place, { version }]) => {
      const [name] = /@checkrein\/[^/]+$/.exec(place) ?? [];
      return name ? `${name}@${version}` : [];
    });
    return [...new Set(ours)].sort();
  };

  workspace.release();
  const needed = withSiblings("@checkrein/runtime");
  const names = PUBLIC_PACKAGES.map(({ name }) => name).filter((name) => needed.includes(tarballOf(name)));
  await install(...names.map((name) => registry.publish(workspace.pack(name))));

  for (const [name, bump] of [
    ["@checkrein/policy-core", "patch"],
    ["@checkrein/policy-core", "minor"],
    ["@checkrein/contracts", "minor"],
    ["@checkrein/workspace", "minor"],
  ] as const) {
    const before = installed();
    const released = workspace.release(`---\n"${name}": ${bump}\n"checkrein": patch\n---\n\nChange it.\n`);
    const release = registry.publish(workspace.pack(name));
    await install(release);

    // Below 1.0, `^` admits no new minor. Siblings then keep their own copy, until their next release.
    const isInRange = bump === "patch" || !release.startsWith(`${name}@0.`);
    if (isInRange) expect(released.sort(), release).toEqual([name, "checkrein"]);
    const kept = before.filter((old) => !isInRange || !old.startsWith(`${name}@`));
    expect(installed(), release).toEqual([...kept, release].sort());
    expect(outputOf(consumer.run("node", ["program.js"])), release).toBe(
      "allowed\nOurs\ngit/force-push\nCHECKREIN_BAD_FILE\nkept on\n",
    );
  }
});

/** The public packages, built, with the changesets that are pending. */
function copyOfWorkspace() {
  const copy = createScratch({
    files: { "package.json": '{ "name": "root", "private": true }', "pnpm-workspace.yaml": "packages: [members/*]" },
  });
  onTestFinished(() => {
    copy.remove();
  });
  const folderOf = (name: string) => path.join(copy.root, "members", path.basename(name));
  const manifestOf = (name: string) => JSON.parse(copy.read(`${folderOf(name)}/package.json`)) as Manifest;
  fs.cpSync(path.join(CHECKOUT, ".changeset"), path.join(copy.root, ".changeset"), { recursive: true });
  for (const { name, folder } of PUBLIC_PACKAGES) fs.cpSync(`${folder}/package.json`, `${folderOf(name)}/package.json`);

  return {
    /** Applies the changesets, and returns the names of the packages that got a new version. */
    release(changeset?: string) {
      if (changeset) copy.write({ ".changeset/one.md": changeset });
      const before = PUBLIC_PACKAGES.map(({ name }) => manifestOf(name));
      outputOf(copy.run(devTool("changeset"), ["version"]));
      return before.filter(({ name, version }) => manifestOf(name).version !== version).map(({ name }) => name);
    },
    pack(name: string) {
      const { folder = "" } = PUBLIC_PACKAGES.find((member) => member.name === name) ?? {};
      fs.cpSync(`${folder}/dist`, `${folderOf(name)}/dist`, { recursive: true });
      // pnpm reads the versions for `workspace:^` from the installed siblings.
      const siblings = `${folderOf(name)}/node_modules/@checkrein`;
      fs.mkdirSync(path.dirname(siblings), { recursive: true });
      if (!fs.existsSync(siblings)) fs.symlinkSync(path.join(copy.root, "members"), siblings);
      const { filename } = JSON.parse(outputOf(copy.run("pnpm", ["pack", "--json"], { cwd: folderOf(name) })));
      const tarball = path.resolve(folderOf(name), filename);
      const manifest: Manifest = JSON.parse(outputOf(copy.run("tar", ["-xzOf", tarball, "package/package.json"])));
      return { manifest, bytes: fs.readFileSync(tarball) };
    },
  };
}

/** As much of a registry as npm needs to choose among our releases. */
async function startRegistry() {
  const [versions, tarballs] = [new Map<string, object>(), new Map<string, Buffer>()];
  const server = http.createServer(({ url = "" }, response) => {
    const name = decodeURIComponent(url.slice(1));
    const body = tarballs.get(name) ?? (versions.has(name) && JSON.stringify({ name, versions: versions.get(name) }));
    response.writeHead(body ? 200 : 404, { "cache-control": "no-store" }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url,
    /** Returns `name@version`. */
    publish({ manifest, bytes }: { manifest: Manifest; bytes: Buffer }) {
      const { name, version } = manifest;
      const file = `${name}-${version}.tgz`;
      const dist = { tarball: url + file, integrity: `sha512-${createHash("sha512").update(bytes).digest("base64")}` };
      tarballs.set(file, bytes);
      versions.set(name, { ...versions.get(name), [version]: { ...manifest, dist } });
      return `${name}@${version}`;
    },
  };
}
