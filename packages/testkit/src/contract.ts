// The tests that every adapter must pass. Call it from a vitest file.
import fs from "node:fs";
import path from "node:path";
import type { Adapter, Answer, EventKind, HookEvent, HookReply, Prompt, Wiring } from "@checkrein/contracts";
import { describe, expect, it } from "vitest";

export { expected } from "./expected-events.js";

export interface AdapterContract {
  /** A folder of the host's payloads, one JSON file each, named `<event>-<case>.json`. */
  payloads: string;
  /** What each payload must parse to, by file name less `.json`. Null is an event that checkrein has no use for. */
  events: Record<string, object | null>;
  wiring: Wiring;
  /** What the host does on a reply. A stop that is a tool call counts as `before-tool`. */
  effectOf(reply: HookReply, kind: EventKind): "passes" | "asks" | "refuses";
  /** What a tool call is passed with, on a host that takes silence for a crash. */
  pass?: string;
}

const refusal: Prompt = { kind: "block", title: "No", reason: 'It has "quotes",\na line break and ünïcode.' };

export function describeAdapterContract(adapter: Adapter, contract: AdapterContract): void {
  const { can } = adapter;
  const files = fs.readdirSync(contract.payloads).filter((file) => file.endsWith(".json"));
  const names = files.map((file) => path.basename(file, ".json"));
  const load = (name: string): object =>
    JSON.parse(fs.readFileSync(path.join(contract.payloads, `${name}.json`), "utf8")) as object;
  const recorded = (...kinds: EventKind[]): [string, HookEvent][] =>
    names.flatMap((name): [string, HookEvent][] => {
      const event = adapter.parse(load(name));
      return event && (kinds.length === 0 || kinds.includes(event.kind)) ? [[name, event]] : [];
    });
  const effect = (answer: Answer, event: HookEvent): string =>
    contract.effectOf(adapter.render(answer, event), "isToolCall" in event ? "before-tool" : event.kind);

  describe(`${adapter.name} adapter contract`, () => {
    it("has an expectation for every payload", () => {
      expect(Object.keys(contract.events).sort()).toEqual(names.toSorted());
    });

    it.each(names)("parses %s, whatever fields the host adds", (name) => {
      const [event, expected] = [adapter.parse(load(name)), contract.events[name]];
      if (expected) expect(event).toMatchObject({ sessionId: expect.stringMatching(/./) as unknown, ...expected });
      else expect(event).toBeNull();
      expect(adapter.parse({ ...load(name), a_future_field: { nested: true } })).toEqual(event);
      expect(adapter.parse(load(name), name.split("-")[0])).toEqual(event);
    });

    it.each(recorded())("says nothing to pass %s", (_, event) => {
      const stdout = event.kind === "before-tool" ? (contract.pass ?? "") : "";
      expect(adapter.render({}, event)).toEqual({ stdout, exit: 0 });
    });

    it.each(recorded())("lets %s go on with a notice or a note", (_, event) => {
      expect(effect({ notice: "For the human", context: "For the model" }, event)).toBe("passes");
      expect(effect({ verdict: { ...refusal, kind: "inform" } }, event)).toBe("passes");
    });

    it.each(recorded())("sends context and notices at %s exactly if it says so", (_, event) => {
      const { stdout } = adapter.render({ notice: "For the human", context: "For the model" }, event);
      expect(stdout.includes("For the model")).toBe(can.context.includes(event.kind));
      expect(stdout.includes("For the human")).toBe(can.notices);
    });

    it.each(recorded("before-tool", "stop"))("refuses %s, with the reason", (_, event) => {
      expect(effect({ verdict: refusal, notice: "For the human" }, event)).toBe("refuses");
      expect(adapter.render({ verdict: refusal }, event).stdout).toContain(JSON.stringify(refusal.reason).slice(1, -1));
    });

    it.each(recorded("after-tool").slice(0, 1))("reports a failed check after %s if it can", (_, event) => {
      const { stdout } = adapter.render({ verdict: refusal }, event);
      expect(stdout.includes("a line break")).toBe(can.context.includes("after-tool"));
    });

    it.each(recorded("before-tool").slice(0, 1))("asks about %s if it can, and else refuses", (_, event) => {
      expect(effect({ verdict: { ...refusal, kind: "ask" } }, event)).toBe(can.ask ? "asks" : "refuses");
    });

    it.each([[null], [[]], ["text"], [{}]])("rejects %j as a payload", (payload) => {
      expect(() => adapter.parse(payload)).toThrow(expect.objectContaining({ code: "CHECKREIN_BAD_PAYLOAD" }));
    });

    it("refuses a call that it could not read", () => {
      const reply = adapter.render({ verdict: refusal }, { kind: "before-tool" });
      expect(contract.effectOf(reply, "before-tool")).toBe("refuses");
    });

    it("knows no event by a made-up name", () => {
      expect(["AFutureEvent", "constructor"].map((name) => adapter.kindOf(name))).toEqual([undefined, undefined]);
    });

    it("has a stop exactly if it says so", () => {
      expect(recorded("stop").length > 0).toBe(can.stopBlocks > 0);
    });

    it("wires the events that guards and the stop gate need", () => {
      const kinds = contract.wiring.events.map((name) => adapter.kindOf(name));
      expect(kinds).toEqual(expect.arrayContaining(["session-start", "prompt", "before-tool", "after-tool"]));
      expect(kinds).not.toContain(undefined);
      const gatesATool = recorded("stop").some(([, event]) => "isToolCall" in event);
      expect(kinds.includes("stop") || gatesATool).toBe(can.stopBlocks > 0);
    });

    it("names the project's files that wire it", () => {
      const { place, files: wired } = contract.wiring;
      const globs = adapter.wiringFiles.map((glob) => new RegExp(`^${glob.replace("*", String.raw`\w+`)}$`));
      const named = wired.filter((file) => globs.some((glob) => glob.test(file.path)));
      expect(named).toEqual(place === "project" ? wired : []);
    });
  });
}
