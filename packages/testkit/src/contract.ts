// The tests that every adapter must pass. Call it from a vitest file.
import fs from "node:fs";
import path from "node:path";
import type { Adapter, Answer, EventKind, HookEvent, HookReply, Prompt } from "@checkrein/contracts";
import { describe, expect, it } from "vitest";

export interface AdapterContract {
  /** A folder of payloads recorded from the real host, one JSON file each. */
  payloads: string;
  /** What each payload must parse to, by file name less `.json`. Null is an event that checkrein has no use for. */
  events: Record<string, object | null>;
  /** What the host does on a reply, as it was seen to. */
  effectOf(reply: HookReply, kind: EventKind): "passes" | "asks" | "refuses";
}

const refusal: Prompt = { kind: "block", title: "No", reason: 'It has "quotes",\na line break and ünïcode.' };

export function describeAdapterContract(adapter: Adapter, contract: AdapterContract): void {
  const names = fs.readdirSync(contract.payloads).map((file) => path.basename(file, ".json"));
  const load = (name: string): object =>
    JSON.parse(fs.readFileSync(path.join(contract.payloads, `${name}.json`), "utf8")) as object;
  const recorded = (...kinds: EventKind[]): [string, HookEvent][] =>
    names.flatMap((name): [string, HookEvent][] => {
      const event = adapter.parse(load(name));
      return event && (kinds.length === 0 || kinds.includes(event.kind)) ? [[name, event]] : [];
    });
  const effect = (answer: Answer, event: HookEvent): string =>
    contract.effectOf(adapter.render(answer, event), event.kind);

  describe(`${adapter.name} adapter contract`, () => {
    it("has an expectation for every recorded payload", () => {
      expect(Object.keys(contract.events).sort()).toEqual(names.toSorted());
    });

    it.each(names)("parses %s, whatever fields the host adds", (name) => {
      const [event, expected] = [adapter.parse(load(name)), contract.events[name]];
      if (expected) expect(event).toMatchObject({ sessionId: expect.stringMatching(/./) as unknown, ...expected });
      else expect(event).toBeNull();
      expect(adapter.parse({ ...load(name), a_future_field: { nested: true } })).toEqual(event);
    });

    it.each(recorded())("prints nothing to pass %s", (_, event) => {
      expect(adapter.render({}, event)).toEqual({ stdout: "", exit: 0 });
    });

    it.each(recorded())("lets %s go on with a notice or a note", (_, event) => {
      expect(effect({ notice: "For the human", context: "For the model" }, event)).toBe("passes");
      expect(effect({ verdict: { ...refusal, kind: "inform" } }, event)).toBe("passes");
    });

    it.each(recorded("before-tool", "stop"))("refuses %s, with the reason", (_, event) => {
      expect(effect({ verdict: refusal, notice: "For the human" }, event)).toBe("refuses");
      expect(adapter.render({ verdict: refusal }, event).stdout).toContain(JSON.stringify(refusal.reason).slice(1, -1));
    });

    it.each(recorded("before-tool").slice(0, 1))("can ask about %s exactly if it says so", (_, event) => {
      expect(effect({ verdict: { ...refusal, kind: "ask" } }, event) === "asks").toBe(adapter.can.ask);
    });

    it.each([[null], [[]], ["text"], [{}]])("rejects %j as a payload", (payload) => {
      expect(() => adapter.parse(payload)).toThrow(expect.objectContaining({ code: "CHECKREIN_BAD_PAYLOAD" }));
    });

    it("wires the events that guards and the stop gate need", () => {
      const kinds = Object.keys(adapter.wiring.hooks).map((name) => adapter.kindOf(name));
      expect(kinds).toEqual(expect.arrayContaining(["session-start", "prompt", "before-tool", "after-tool", "stop"]));
      expect(kinds).not.toContain(undefined);
    });
  });
}
