// Settings for one run, which Codex takes as TOML after `-c`.

export type CodexSetting = string | number | boolean | readonly CodexSetting[] | CodexSettings;

export interface CodexSettings {
  readonly [key: string]: CodexSetting;
}

const BARE_KEY = /^[\w-]+$/;

/** A key at the top may be a dotted path. */
export function codexOverrides(settings: CodexSettings, prefix = ""): string[] {
  return Object.entries(settings).flatMap(([key, value]) =>
    // A later flag replaces an earlier one's table, so tables are taken apart where a path can name their keys.
    isTable(value) && Object.keys(value).length > 0 && Object.keys(value).every((inner) => BARE_KEY.test(inner))
      ? codexOverrides(value, `${prefix}${key}.`)
      : ["-c", `${prefix}${key}=${toml(value)}`],
  );
}

function toml(value: CodexSetting): string {
  if (typeof value !== "object") return JSON.stringify(value);
  if (!isTable(value)) return `[${value.map(toml).join(",")}]`;
  const pairs = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}=${toml(inner)}`);
  return `{${pairs.join(",")}}`;
}

function isTable(value: CodexSetting): value is CodexSettings {
  return typeof value === "object" && !Array.isArray(value);
}
