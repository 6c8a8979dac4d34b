// A lesson is a story, an arrow and a rule. Where there is no room for all of it, the rule is what counts.
import { inert } from "../wording.js";

/** Code is matched only to be passed over. Chinese and Japanese put no space round an arrow. */
const CODE_OR_ARROW =
  /`[^`]*`| (?:[→⇒⟶➔➜➡]\ufe0f?|[-–—]{1,2}\\?>) |(?<=[\u3000-\u9fff，])[→⇒] ?|[→⇒](?=[\u3040-\u9fff])/g;
const SHORTEST_RULE_AFTER_ANOTHER = 40;

/** What stands between the arrows. */
function stepsOf(text: string): string[] {
  const steps: string[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(CODE_OR_ARROW)) {
    if (found.startsWith("`")) continue;
    steps.push(text.slice(done, index).trim());
    done = index + found.length;
  }
  return [...steps, text.slice(done).trim()].filter(Boolean);
}

/** The first sentence of the rule, or of the whole text if there is no arrow. */
export function gistOf(text: string, most: number): string {
  const [story = "", ...rules] = stepsOf(text);
  const last = rules.findLastIndex((rule, index) => index === 0 || rule.length >= SHORTEST_RULE_AFTER_ANOTHER);
  const rule = rules.slice(0, last + 1).join(" → ") || story;
  const end = /(?<!\b(?:e\.g|i\.e|etc|vs|cf)|[ .])[.!?](?= )|[。！？।]/.exec(rule);
  return inert(end ? rule.slice(0, end.index + 1) : rule, most);
}

/** The text in at most `most` characters. The story gives way first. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  const [story = "", ...rules] = stepsOf(text);
  if (rules.length === 0) return inert(text, most);
  const rule = ` → ${rules.join(" → ")}`;
  return inert(inert(story, Math.max(Math.ceil(most / 4), most - rule.length)) + rule, most);
}
