import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { withLock } from "@checkrein/workspace";
import { expect, it, onTestFinished } from "vitest";
import { resyncPlugins } from "../src/resync.js";

const CACHE = "plugins/cache/team";

function codexHome() {
  const home = createScratch();
  onTestFinished(() => {
    home.remove();
  });
  const inHome = (file: string) => path.join(home.root, file);
  const install = (version: string, agent = `name = "${version}"\n`) => {
    const folder = `${CACHE}/pack/${version}`;
    home.write({
      [`${folder}/agents/a.toml`]: agent,
      [`${folder}/commands/c.md`]: version,
      [`${folder}/skills/s/SKILL.md`]: "",
    });
  };
  return { ...home, inHome, install, resync: () => resyncPlugins(home.root, "team") };
}

it("copies the newest version's agents, links its commands, and then has nothing to do", async () => {
  const home = codexHome();
  for (const version of ["1.10.0", "1.10.0-rc.1", "1.9.0"]) home.install(version);
  expect(await home.resync()).toEqual({ status: "updated", changed: ["agents/a.toml", "prompts/c.md"], kept: [] });
  expect([home.read("agents/a.toml"), home.read("prompts/c.md")]).toEqual(['name = "1.10.0"\n', "1.10.0"]);
  expect(["agents/a.toml", "prompts/c.md"].map((file) => fs.lstatSync(home.inHome(file)).isSymbolicLink())).toEqual([
    false,
    true,
  ]);
  expect((await home.resync()).status).toBe("current");
});

it("corrects the paths of the plugins' skills, and no others", async () => {
  const home = codexHome();
  const ours = ["../skills/s/SKILL.md", "${PLUGIN_ROOT}/skills/s/SKILL.md", "/old/team/pack/0.1.0/skills/s/SKILL.md"];
  const others = ["/mine/skills/s/SKILL.md", "skills/gone/SKILL.md", "notes.md"];
  const toml = (paths: string[]) => paths.map((one) => `[[skills.config]]\npath = "${one}"\n`).join("");
  home.install("1.0.0", toml([...ours, ...others]));
  await home.resync();
  expect(home.read("agents/a.toml")).toBe(
    toml([...ours.map(() => home.inHome(`${CACHE}/pack/1.0.0/skills/s/SKILL.md`)), ...others]),
  );
});

it("follows an update, mends a missing link, and clears up after an uninstall", async () => {
  const home = codexHome();
  home.install("1.0.0");
  await home.resync();
  fs.rmSync(home.inHome(CACHE), { recursive: true });
  home.install("2.0.0");
  await home.resync();
  expect([home.read("agents/a.toml"), home.read("prompts/c.md")]).toEqual(['name = "2.0.0"\n', "2.0.0"]);
  fs.rmSync(home.inHome("prompts/c.md"));
  expect((await home.resync()).changed).toEqual(["prompts/c.md"]);
  fs.rmSync(home.inHome(CACHE), { recursive: true });
  await home.resync();
  expect(["agents", "prompts"].flatMap((folder) => fs.readdirSync(home.inHome(folder)))).toEqual([]);
});

it("never replaces or removes a file that it did not make, or that was edited", async () => {
  const home = codexHome();
  home.write({ "prompts/c.md": "Mine." });
  home.install("1.0.0");
  expect((await home.resync()).kept).toEqual(["prompts/c.md"]);
  home.write({ "agents/a.toml": "Edited." });
  home.install("2.0.0");
  expect(await home.resync()).toMatchObject({ changed: [], kept: ["agents/a.toml", "prompts/c.md"] });
  fs.rmSync(home.inHome(CACHE), { recursive: true });
  await home.resync();
  expect([home.read("agents/a.toml"), home.read("prompts/c.md")]).toEqual(["Edited.", "Mine."]);
});

it("still knows its own files after an update that broke off", async () => {
  const home = codexHome();
  home.install("1.0.0");
  home.write({ prompts: "A file in the folder's way." });
  await expect(home.resync()).rejects.toThrow();
  expect(home.exists("agents/a.toml")).toBe(true);
  fs.rmSync(home.inHome("prompts"));
  home.install("2.0.0");
  expect(await home.resync()).toMatchObject({ changed: ["agents/a.toml", "prompts/c.md"], kept: [] });
});

it("writes nothing with no plugin, skips while another start works, and takes over a stale lock", async () => {
  const home = codexHome();
  expect([(await home.resync()).status, home.exists(".checkrein")]).toEqual(["no-plugins", false]);
  home.install("1.0.0");
  const lock = home.inHome(".checkrein/resync.lock");
  fs.mkdirSync(path.dirname(lock));
  expect((await withLock(lock, home.resync)).status).toBe("busy");
  fs.mkdirSync(lock);
  fs.utimesSync(lock, 0, 0);
  expect((await home.resync()).status).toBe("updated");
});
