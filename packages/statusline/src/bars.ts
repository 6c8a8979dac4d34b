import { colors, progressiveColor } from "./colors.js";

export type ProgressBarStyle = "filled" | "blocks" | "dots" | "line" | "braille";

export interface ProgressBarOptions {
  /** The default is `filled`. */
  style?: ProgressBarStyle;
  /** In cells. The default is 10. */
  length?: number;
  /** Colours the full cells as `progressiveColor` would. */
  useProgressiveColor?: boolean;
  showPercentage?: boolean;
}

const LENGTH = 10;
const CELLS: Record<ProgressBarStyle, [full: string, empty: string]> = {
  filled: ["█", "░"],
  blocks: ["▰", "▱"],
  dots: ["●", "○"],
  line: ["━", "─"],
  braille: ["⣿", "⣀"],
};

/** Such as `████░░░░░░ 42%`. The percentage is clamped to 0–100. */
export function generateProgressBar(percentage: number, options: ProgressBarOptions = {}): string {
  const { style = "filled", length = LENGTH, useProgressiveColor = false, showPercentage = false } = options;
  const { share, full, empty } = measure(percentage, length);
  const [fullCell, emptyCell] = CELLS[style];
  const filled = fullCell.repeat(full);
  const bar = (useProgressiveColor ? progressiveColor(share, filled) : filled) + emptyCell.repeat(empty);
  return showPercentage ? `${bar} ${Math.round(share)}%` : bar;
}

/** A bar in which each full cell has the colour of the percentage at which it starts. */
export function generateGradientBar(percentage: number, length: number = LENGTH): string {
  const { full, empty } = measure(percentage, length);
  const [fullCell, emptyCell] = CELLS.filled;
  const cells = Array.from({ length: full }, (_, index) => progressiveColor((index * 100) / (full + empty), fullCell));
  return cells.join("") + colors.gray(emptyCell.repeat(empty));
}

function measure(percentage: number, length: number): { share: number; full: number; empty: number } {
  const share = Math.min(100, Math.max(0, percentage)) || 0;
  const cells = Number.isFinite(length) ? Math.max(0, Math.floor(length)) : LENGTH;
  const full = Math.round((share * cells) / 100);
  return { share, full, empty: cells - full };
}
