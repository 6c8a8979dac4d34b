import type { Config, Prompt } from "@checkrein/contracts";
import type { Effects, PolicyContext } from "@checkrein/policy-core";

export interface TasteCall {
  action: PolicyContext;
  effects: Effects;
  root: string;
  config: Config;
}

/** What the taste guards that are on have to say about one action, each at its configured level. */
export function judgeTaste(_: TasteCall): Prompt[] {
  return [];
}
