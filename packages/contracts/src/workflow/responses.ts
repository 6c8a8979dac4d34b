// The settings of the response cache and the verbosity caps.
import * as z from "zod/mini";
import { aCount, aDuration, aSwitch, aText } from "../config-values.js";
import { fields, type ShapeOf } from "../schema.js";

export interface ToolGroup {
  /** Whole names, in which `*` stands for any text. */
  tools?: string | string[];
  /** False turns off a group of the preset's. */
  enabled?: boolean;
}

export interface CacheGroup extends ToolGroup {
  /** How long a reply is served for. */
  ttl?: string;
}

export interface CapGroup extends ToolGroup {
  /** The highest value of each numeric argument, by its name. */
  max?: Record<string, number>;
  /** A call that leaves one of these arguments out gets its highest value. */
  setsMissing?: boolean;
}

export interface ResponseSettings {
  /** Groups of tools whose replies are kept, by a name of your choice. */
  cache?: Record<string, CacheGroup>;
  /** A sub-agent is told of the entries that are younger than this. */
  cacheListAge?: string;
  /** Groups of tools whose arguments are lowered, by a name of your choice. */
  caps?: Record<string, CapGroup>;
}

export function responseShape(): ShapeOf<ResponseSettings> {
  const group = { tools: z.optional(oneOrMoreTools()), enabled: z.optional(aSwitch()) };
  const max = z.record(z.string(), aCount(), 'an object such as { "limit": 5 }');
  const cache = fields({ ...group, ttl: z.optional(aDuration()) });
  const cap = fields({ ...group, max: z.optional(max), setsMissing: z.optional(aSwitch()) });
  const byName = "an object of tool groups by name";
  return {
    cache: z.optional(z.record(z.string(), cache, byName)),
    cacheListAge: z.optional(aDuration()),
    caps: z.optional(z.record(z.string(), cap, byName)),
  };
}

function oneOrMoreTools(): z.ZodMiniType<string | string[]> {
  const expected = "a tool's name, or a list of at least one";
  // Their results depend on the project's files, and their input differs from host to host.
  const isLocal = (name: string): boolean => /^(bash|read|write|edit|grep)$/i.test(name);
  const tool = aText(expected).check(z.refine((name) => !isLocal(name), "a web or MCP tool, not a shell or file tool"));
  return z.union([tool, z.array(tool, expected).check(z.minLength(1, expected))], expected);
}
