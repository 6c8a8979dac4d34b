import fs from "node:fs";
import path from "node:path";
import type { Adapter } from "@checkrein/contracts";
import { format, resolveConfig } from "prettier";
import { expect, it } from "vitest";
import { ADAPTERS } from "../src/adapters.js";
import { wiringOf } from "../src/setup/wirings.js";

const PAGE = path.resolve(import.meta.dirname, "../../../docs/reference/hosts.md");
const GENERATED = /(?<=<!-- Generated[^>]*-->)[^]*(?=<!-- End of the generated tables)/;

const code = (text: string) => `\`${text}\``;
const yesOrNo = (is: boolean) => (is ? "yes" : "no");
const laterOn = ({ context }: Adapter["can"]) =>
  context.includes("after-tool") ? "with the result" : "with the next prompt";

function table(columns: Record<string, (adapter: Adapter) => string>) {
  const titles = ["Host", ...Object.keys(columns)];
  const rows = ADAPTERS.map((adapter) => [adapter.name, ...Object.values(columns).map((cell) => cell(adapter))]);
  return [titles, titles.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

const setUp = table({
  Id: ({ id, aliases }) => [id, ...aliases].map(code).join(", "),
  "Run for real at": ({ testedVersion }) => testedVersion ?? "**documentation only**",
  Wiring: (adapter) =>
    code(adapter.wiringFiles[0] ?? `~/${adapter.folder}/${String(wiringOf(adapter).files[0]?.path)}`),
});

const abilities = table({
  "An ask": ({ can }) => (can.ask ? "prompts" : can.confirm ? "CONFIRM code" : code("approve")),
  "Edit check": ({ can }) => yesOrNo(can.context.includes("after-tool")),
  "Stops refused in a row": ({ can }) =>
    can.stopBlocks === Infinity ? "no cap" : can.stopBlocks === 0 ? "no stop gate" : String(can.stopBlocks),
  "Time for a stop": ({ can }) => (can.stopBlocks > 0 ? `${(can.stopTimeoutMs ?? 600_000) / 60_000} min` : ""),
  Notices: ({ can }) => yesOrNo(can.notices),
  "Fails closed": ({ can }) => yesOrNo(can.failsClosed),
});

const lessons = table({
  "A call's lesson": ({ can }) => (can.context.includes("before-tool") ? "with the call" : laterOn(can)),
  "A failure's lesson": (adapter) =>
    wiringOf(adapter).events.some((event) => adapter.kindOf(event) === "after-tool") ? laterOn(adapter.can) : "no",
  "The digest": ({ can }) =>
    can.context.includes("session-start")
      ? "at the start"
      : can.context.includes("prompt")
        ? "with the first prompt"
        : "with the first result",
  "A sub-agent's digest": ({ can }) => yesOrNo(can.context.includes("agent-start")),
});

const responses = table({
  "A cached reply": ({ can }) =>
    can.longestReply ? `its first ${can.longestReply} characters` : yesOrNo(can.servesReplies === true),
  "A cap": ({ can }) => yesOrNo(can.rewritesInput === true),
  "A sub-agent's list of cached replies": ({ can }) => yesOrNo(can.context.includes("agent-start")),
});

const events = table({
  "Events wired": (adapter) => wiringOf(adapter).events.join(", "),
  "Context reaches the model at": ({ can }) => can.context.join(", "),
});

it("docs/reference/hosts.md has the tables that the adapters declare", async () => {
  const page = fs.readFileSync(PAGE, "utf8");
  expect(page).toMatch(GENERATED);
  const fresh = page.replace(GENERATED, () => `\n\n${[setUp, abilities, lessons, responses, events].join("\n\n")}\n\n`);
  await expect(await format(fresh, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
