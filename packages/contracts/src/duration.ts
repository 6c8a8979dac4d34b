export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

/** Hooks that hear of one call within this time are siblings, such as a project's and a plugin's. */
export const BURST_MS = 2000;

const UNIT_MS = { ms: 1, s: 1000, m: MINUTE_MS, h: HOUR_MS };

export const DURATION = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)$/;

/** "90s" is 90000. Text that is no duration gives NaN. */
export function parseDuration(duration: string): number {
  const [, amount, unit] = DURATION.exec(duration) ?? [];
  return Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS];
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)}ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 === 0 ? "" : ` ${seconds % 60}s`}`;
}

/** "3h ago". Both times are epoch milliseconds. */
export function ago(then: number, now: number = Date.now()): string {
  const seconds = Math.max(1, Math.round((now - then) / 1000));
  const hours = Math.floor(seconds / 3600);
  return `${hours >= 48 ? `${Math.floor(hours / 24)}d` : hours > 0 ? `${hours}h` : formatDuration(seconds * 1000)} ago`;
}
