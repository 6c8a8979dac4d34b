import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { colors, formatCost, formatPath, formatTimeLeft, formatTokens } from "../src/index.js";
import { generateGradientBar, generateProgressBar, progressiveColor, type PathStyle } from "../src/index.js";

beforeEach(() => vi.stubEnv("NO_COLOR", "1"));
afterEach(() => vi.unstubAllEnvs());

it.each<[string, PathStyle, string]>([
  ["/home/ann/work/shop/app", "truncated", "~/…/app"],
  ["/home/ann/work/shop/", "truncated", "~/work/shop"],
  ["/srv/www/shop/app/", "truncated", "/…/app"],
  ["/home/ann/work/shop/app", "full", "~/work/shop/app"],
  ["/home/ann", "full", "~"],
  ["/home/anna/app", "full", "/home/anna/app"],
  ["/home/ann/work/shop/app", "relative", "shop/app"],
  ["/home/ann/work", "relative", "."],
  ["/home/ann/work/shop/app/", "basename", "app"],
  ["/", "basename", "/"],
])("formats %s as %s", (file, style, text) => {
  expect(formatPath(file, style, { home: "/home/ann", cwd: "/home/ann/work" })).toBe(text);
});

it.each([
  [950, "950", "950"],
  [12_345, "12K", "12.3K"],
  [999_600, "1M", "999.6K"],
  [999_999, "1M", "1.0M"],
  [2_400_000, "2M", "2.4M"],
  [NaN, "0", "0"],
])("formats %d tokens", (tokens, whole, exact) => {
  expect([formatTokens(tokens), formatTokens(tokens, true)]).toEqual([whole, exact]);
});

it("formats a cost", () => {
  expect([formatCost(0.4249), formatCost(12), formatCost(0.0042, 4), formatCost(NaN)]).toEqual([
    "$0.42",
    "$12.00",
    "$0.0042",
    "$0.00",
  ]);
});

it.each([
  ["2030-01-01T14:05:59Z", "2h - 5m"],
  ["2030-01-01T13:00:00Z", "1h - 0m"],
  [new Date("2030-01-01T12:45:00Z"), "45m"],
  [Date.parse("2030-01-01T11:00:00Z"), "0m"],
  ["soon", "0m"],
])("formats the time until %s", (until, text) => {
  expect(formatTimeLeft(until, Date.parse("2030-01-01T12:00:00Z"))).toBe(text);
});

it.each([
  [42, "████░░░░░░"],
  [-5, "░░░░░░░░░░"],
  [NaN, "░░░░░░░░░░"],
  [250, "██████████"],
])("draws %d%% with no codes under NO_COLOR", (percentage, bar) => {
  expect(generateProgressBar(percentage, { useProgressiveColor: true })).toBe(bar);
  expect(generateGradientBar(percentage)).toBe(bar);
});

it("draws other styles and lengths", () => {
  expect(generateProgressBar(49.6, { style: "dots", length: 4, showPercentage: true })).toBe("●●○○ 50%");
  expect(generateProgressBar(120, { length: -1, showPercentage: true })).toBe(" 100%");
});

describe("in colour", () => {
  beforeEach(() => vi.stubEnv("NO_COLOR", ""));

  it("turns yellow from 70 and red from 90", () => {
    const painted = [69.9, 70, 89.9, 90].map((value) => progressiveColor(value, "x"));
    expect(painted).toEqual([32, 33, 33, 31].map((code) => `\x1b[${code}mx\x1b[39m`));
  });

  it("colours a bar by its total, and a gradient by each cell", () => {
    expect(generateProgressBar(75, { length: 4, useProgressiveColor: true })).toBe(`${colors.yellow("███")}░`);
    expect(generateGradientBar(100)).toBe(colors.green("█").repeat(7) + colors.yellow("█").repeat(2) + colors.red("█"));
  });
});
