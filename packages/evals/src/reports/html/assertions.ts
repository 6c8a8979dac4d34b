// An attempt's assertions, with what the judge saw and said.
import { clip } from "@checkrein/contracts";
import { cutMark, cutText, disclosure, fairLength, mark, markup, type Content, type Sign } from "@checkrein/page";
import type { GradedAssertion } from "../../types/records.js";
import { amount } from "../figures.js";
import { fieldsOf, textOf } from "./payload.js";
import { SIGNS } from "./signs.js";

const LEAST_ASSERTION = 150;

export function assertionsOf(assertions: readonly GradedAssertion[], room: number): Content {
  const shown = assertions
    .toSorted((x, y) => Number(x.passed) - Number(y.passed))
    .slice(0, Math.max(10, Math.floor(room / LEAST_ASSERTION)))
    .map((assertion) => ({
      assertion,
      comment: textOf(assertion.errorMessage ?? assertion.comment),
      details: detailsOf(assertion),
    }));
  const texts = shown.flatMap(({ comment, details }) => [comment, ...details.map(([, text]) => text)]);
  const most = fairLength(texts, room);
  const items = shown.map(({ assertion, comment, details }) => {
    const { id, name, type, score, isNotMeasured } = assertion;
    const remarks = [type, ...(name ? [name] : []), isNotMeasured ? "not measured" : `score ${amount(score)}`];
    return markup`<div class="item">${mark(signOf(assertion))}<div>${[
      markup`<b>${clip(id, 120)}</b> <small>${clip(remarks.join(" · "), 160)}</small>`,
      comment !== "" && markup`<p>${cutText(comment, most)}</p>`,
      details.map(([title, text]) => disclosure(title, markup`<pre>${cutText(text, most)}</pre>`)),
    ]}</div></div>`;
  });
  return [items, cutMark(assertions.length - shown.length, "assertion")];
}

function signOf({ passed, errorMessage, isNotMeasured }: GradedAssertion): Sign {
  if (errorMessage !== undefined) return { ...SIGNS["infra-error"], label: "could not judge" };
  if (passed && isNotMeasured) return { ...SIGNS.ungraded, label: "not measured" };
  return passed ? SIGNS.passed : SIGNS.failed;
}

function detailsOf({ type, detail }: GradedAssertion): [title: string, text: string][] {
  const { prompt, rawReply, ...rest } = fieldsOf(detail);
  const details =
    type === "rubric" && prompt !== undefined
      ? { "What the judge saw": prompt, "What the judge replied": rawReply, Detail: rest }
      : { Detail: detail };
  return Object.entries(details)
    .map(([title, value]): [string, string] => [title, textOf(value)])
    .filter(([, text]) => text !== "" && text !== "{}");
}
