export type ColorName = "red" | "green" | "yellow" | "blue" | "magenta" | "cyan" | "white" | "gray" | "bold" | "dim";

/** A status line is printed into a pipe, so the lack of a terminal must not turn colours off, as `styleText` would. */
function style(open: number, close = 39): (text: string) => string {
  return (text) => (process.env.NO_COLOR || text === "" ? text : `\x1b[${open}m${text}\x1b[${close}m`);
}

/** Each wraps a text in its terminal codes, unless `NO_COLOR` is set. */
export const colors: Readonly<Record<ColorName, (text: string) => string>> = {
  red: style(31),
  green: style(32),
  yellow: style(33),
  blue: style(34),
  magenta: style(35),
  cyan: style(36),
  white: style(37),
  gray: style(90),
  bold: style(1, 22),
  dim: style(2, 22),
};

/** Green, yellow from 70, and red from 90. */
export function progressiveColor(value: number, text: string): string {
  if (value >= 90) return colors.red(text);
  return value >= 70 ? colors.yellow(text) : colors.green(text);
}
