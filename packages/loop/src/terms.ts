// What the agents are held to. It outlasts a restart, or an agent could loosen it and wait for the next loop.
import path from "node:path";
import { CONFIG_FILE, type Config, type Records } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { recordFormat } from "@checkrein/contracts/schema";
import { readTextFile } from "@checkrein/workspace";
import { readWorkFile } from "@checkrein/work-file";
import * as z from "zod/mini";
import { readPrompt } from "./prompt.js";

const textsSchema = z.object({
  definitionOfDone: z.array(z.string()),
  prompt: z.string(),
  config: z.nullable(z.string()),
});
type Texts = z.infer<typeof textsSchema>;

/** `left` is what the files said when the last agent ended. It is absent while one runs. */
const format = recordFormat(1, z.object({ held: textsSchema, left: z.optional(textsSchema) }));
const NAME = "terms";

export class Terms {
  readonly definitionOfDone: readonly string[];
  readonly prompt: string;
  readonly config: Config;
  /** Those that an agent changed in an earlier loop, and that hold as they were before. */
  readonly restored: string[];
  readonly #held: Texts;
  readonly #read: () => Texts;
  readonly #records: Records;

  /** What a person has changed since the last loop is taken as it is. */
  constructor(root: string, workFile: string, given: Config, records: Records) {
    this.#records = records;
    this.#read = () => ({
      definitionOfDone: readWorkFile(root)?.definitionOfDone.map(({ text }) => text) ?? [],
      prompt: readPrompt(root, workFile),
      config: readTextFile(path.join(root, CONFIG_FILE)) ?? null,
    });
    const [now, earlier] = [this.#read(), records.read(NAME, format)];
    const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
    const pick = <Key extends keyof Texts>(key: Key): Texts[Key] =>
      earlier && same(now[key], (earlier.left ?? now)[key]) ? earlier.held[key] : now[key];
    this.#held = { definitionOfDone: pick("definitionOfDone"), prompt: pick("prompt"), config: pick("config") };
    this.definitionOfDone = this.#held.definitionOfDone;
    this.prompt = this.#held.prompt;
    this.config = this.#held.config === now.config ? given : parseConfig(this.#held.config ?? undefined);
    this.restored = (["prompt", "config"] as const).filter((key) => this.#held[key] !== now[key]);
  }

  async holdThrough(work: () => Promise<void>): Promise<void> {
    this.#records.write(NAME, format, { held: this.#held });
    try {
      await work();
    } finally {
      this.#records.write(NAME, format, { held: this.#held, left: this.#read() });
    }
  }

  /** The next loop is for other work. */
  release(): void {
    this.#records.remove(NAME);
  }
}
