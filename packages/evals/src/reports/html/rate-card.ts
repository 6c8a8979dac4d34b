import { card, intervalBar, type Markup } from "@checkrein/page";
import type { Rate } from "../../types/records.js";
import { ABSENT, percent, range } from "../figures.js";
import { describeSample } from "../outline.js";

export function rateCard(label: string, rate: Rate | null | undefined): Markup {
  if (!rate) return card(label, ABSENT, "No attempt counts.");
  const { value, interval } = rate;
  const error = `95% interval ${range(interval, percent)}`;
  return card(label, percent(value), intervalBar(value, interval), error, describeSample(rate));
}
