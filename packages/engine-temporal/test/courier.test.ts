import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { sha256 } from "@checkrein/workspace";
import { expect, it, onTestFinished } from "vitest";
import { createCourier } from "../src/courier.js";
import { settingsFrom } from "../src/settings.js";
import { Blobs } from "../src/store/blobs.js";

async function setUp(files: Record<string, string>) {
  const scratch = createScratch({ files, git: "none" });
  onTestFinished(scratch.remove);
  const [store, copy] = [path.join(scratch.folder, "store"), path.join(scratch.folder, "copy")];
  const blobs = await Blobs.open(store);
  return { ...scratch, store, copy, blobs, courier: createCourier(blobs) };
}

it("carries contents, modes, links and empty folders, under a hash of nothing else", async () => {
  const { root, copy, courier, run } = await setUp({ "a/ü b.txt": "one", "run.sh": "two", empty: "" });
  run("sh", ["-c", "chmod +x run.sh; mkdir none; ln -s a/absent link; mkfifo pipe"]);
  const parcel = await courier.pack(root);
  expect(await courier.unpack(parcel, copy)).toEqual(["a", "a/ü b.txt", "empty", "link", "none", "run.sh"]);
  expect(await courier.pack(copy)).toBe(parcel);
});

it("applies only what differs from an earlier parcel", async () => {
  const { root, copy, courier, write, read, run } = await setUp({
    kept: "1",
    changed: "1",
    gone: "1",
    "was/folder": "1",
  });
  const before = await courier.pack(root, ["kept", "changed", "gone", "was/folder"]);
  await courier.unpack(before, copy);
  run("rm", ["-r", "gone", "was"]);
  write({ changed: "2", was: "now a file", "../copy/kept": "edited meanwhile" });
  await courier.unpack(await courier.pack(root), copy, before);
  expect(fs.readdirSync(copy).map((name) => `${name}: ${read(`../copy/${name}`)}`)).toEqual([
    "changed: 2",
    "kept: edited meanwhile",
    "was: now a file",
  ]);
});

it("keeps a file that was edited meanwhile or never sent, and puts the worker's version beside it", async () => {
  const { root, copy, blobs, write, read, run } = await setUp({ both: "1", deleted: "1", alike: "1" });
  const notices: string[] = [];
  const courier = createCourier(blobs, (notice) => notices.push(notice));
  const before = await courier.pack(root);
  await courier.unpack(before, copy);
  run("rm", ["deleted"]);
  write({ both: "theirs", ".env": "theirs", alike: "2" });
  write({ "../copy/both": "mine", "../copy/deleted": "mine", "../copy/.env": "mine", "../copy/alike": "2" });
  await courier.unpack(await courier.pack(root), copy, before);
  expect(fs.readdirSync(copy).map((name) => `${name.replace(/-\w{8}$/, "")}: ${read(`../copy/${name}`)}`)).toEqual([
    ".env: mine",
    ".env.from-worker: theirs",
    "alike: 2",
    "both: mine",
    "both.from-worker: theirs",
    "deleted: mine",
  ]);
  expect(notices).toHaveLength(3);
  await expect(blobs.getFile(sha256("mine"), path.join(copy, "leak"), 0o600)).rejects.toThrow(/lacks/);
});

it("refuses a damaged blob, and leaves the file as it was", async () => {
  const { root, store, copy, blobs, courier, write, read } = await setUp({ a: "content" });
  const [parcel, hash] = [await courier.pack(root), await blobs.putFile(path.join(root, "a"))];
  write({ [path.join(store, hash.slice(0, 2), hash)]: "conten", "../copy/a": "old" });
  await expect(courier.unpack(parcel, copy)).rejects.toThrow(/is damaged in the store/);
  expect([fs.readdirSync(copy), read("../copy/a")]).toEqual([["a"], "old"]);
});

it.each([[["../out"]], [["/out"]], [["link", "link/out"]]])(
  "refuses a parcel that leads out of its folder: %j",
  async (names) => {
    const { folder, copy, blobs, courier } = await setUp({});
    const entries = names.map((name) => ({ path: name, type: "link", target: ".." }));
    await expect(courier.unpack(await blobs.putValue({ version: 1, entries }), copy)).rejects.toThrow(/leads out of/);
    expect(fs.readdirSync(folder)).not.toContain("out");
  },
);

it("takes Temporal's own config file and variables, and flags over both", async () => {
  const { root } = await setUp({ "temporal.toml": '[profile.cloud]\naddress = "a:1"\nnamespace = "team"\n' });
  const env = {
    TEMPORAL_CONFIG_FILE: path.join(root, "temporal.toml"),
    TEMPORAL_PROFILE: "cloud",
    TEMPORAL_API_KEY: "key",
    CHECKREIN_STORE: "s",
  };
  expect(settingsFrom({ version: "1", env })).toMatchObject({
    connection: { address: "a:1", apiKey: "key", tls: expect.anything() },
    namespace: "team",
    taskQueue: "checkrein",
  });
  expect(settingsFrom({ version: "1", env, address: "b:2" }).connection.address).toBe("b:2");
});
