// The parts that pages are made of. The styles know their classes, and the script their `data-` attributes.
import { markup, type Content, type Markup } from "./markup.js";

export type Tone = "good" | "bad" | "warn" | "plain";

/** So that no state is told by colour alone. */
export interface Sign {
  tone: Tone;
  symbol: string;
  label: string;
}

export function section(title: string, body: Content, aside?: Content): Markup {
  return markup`<section><header><h2>${title}</h2>${aside}</header>${body}</section>`;
}

export function badge(tone: Tone, text: string): Markup {
  return markup`<span class="badge ${tone}">${text}</span>`;
}

export function mark({ tone, symbol, label }: Sign): Markup {
  return markup`<span class="mark ${tone}" role="img" aria-label="${label}">${symbol}</span>`;
}

/** A button that shows the `sheet` of that id. */
export function sheetButton(id: string, { tone, symbol }: Sign, label: string): Markup {
  return markup`<button class="mark ${tone}" data-sheet="${id}" tabindex="-1" aria-label="${label}" title="${label}">${symbol}</button>`;
}

/** The browser lays out no template, so thousands of sheets cost little until one is opened. */
export function sheet(id: string, title: Content, body: Content): Markup {
  return markup`<template id="${id}"><h2 id="sheet-title">${title}</h2>${body}</template>`;
}

export function card(label: string, value: string, ...details: Content[]): Markup {
  const lines = details.map((detail) => (typeof detail === "string" ? markup`<p>${detail}</p>` : detail));
  return markup`<div class="card"><h2>${label}</h2><strong>${value}</strong>${lines}</div>`;
}

/** A fact with no value is left out. */
export function facts(values: Record<string, string | undefined>): Markup {
  const pairs = Object.entries(values).map(
    ([name, value]) => value !== undefined && markup`<div><dt>${name}</dt><dd>${value}</dd></div>`,
  );
  return markup`<dl class="facts">${pairs}</dl>`;
}

export function notice(tone: Tone, lines: readonly Content[]): Content {
  return lines.length > 0 && markup`<ul class="notice ${tone}">${lines.map((line) => markup`<li>${line}</li>`)}</ul>`;
}

export function disclosure(summary: Content, body: Content, isOpen = false): Markup {
  return markup`<details${isOpen && markup` open`}><summary>${summary}</summary>${body}</details>`;
}

/** A value and its interval, on a scale from `lowest` to 1. A scale that starts below zero has a tick there. */
export function intervalBar(value: number, [low, high]: readonly [number, number], lowest = 0): Markup {
  const at = (point: number): string => `${(((point - lowest) / (1 - lowest)) * 100).toFixed(1)}%`;
  return markup`<svg class="interval" aria-hidden="true">${[
    markup`<line class="track" x2="100%" y1="7" y2="7"/>`,
    markup`<line class="span" x1="${at(low)}" x2="${at(high)}" y1="7" y2="7"/>`,
    lowest < 0 && markup`<line class="zero" x1="${at(0)}" x2="${at(0)}" y2="14"/>`,
    markup`<circle cx="${at(value)}" cy="7" r="4.5"/>`,
  ]}</svg>`;
}
