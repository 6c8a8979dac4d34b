// Hosts leave figures out early in a session, so what is not a number is shown as zero.

const UNITS = ["K", "M", "B"];
const MINUTE_MS = 60_000;

/** `950`, `12K` and `2M`, or `12.3K` with `showDecimals`. */
export function formatTokens(tokens: number, showDecimals = false): string {
  let amount = Math.round(atLeastZero(tokens));
  let [digits, unit] = [String(amount), ""];
  for (const next of UNITS) {
    // By the rounded figure, so that 999,999 is 1M and not 1000K.
    if (Number(digits) < 1000) break;
    amount /= 1000;
    [digits, unit] = [amount.toFixed(showDecimals ? 1 : 0), next];
  }
  return digits + unit;
}

/** US dollars, as in `$0.42`. */
export function formatCost(dollars: number, decimals = 2): string {
  return `$${atLeastZero(dollars).toFixed(decimals)}`;
}

/** The whole minutes until a moment, as in `2h - 5m` or `45m`, and `0m` once it is past. Numbers are epoch milliseconds. */
export function formatTimeLeft(until: Date | string | number, now: number = Date.now()): string {
  const minutes = Math.floor(atLeastZero(new Date(until).getTime() - now) / MINUTE_MS);
  return minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h - ${minutes % 60}m`;
}

function atLeastZero(value: number): number {
  return Number.isFinite(value) ? Math.max(0, value) : 0;
}
