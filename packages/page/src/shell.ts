// A page in one file, which can run only its own script and can fetch nothing.
import { createHash } from "node:crypto";
import { Markup, markup, type Content } from "./markup.js";
import { SCRIPT } from "./script.js";
import { STYLES } from "./styles.js";
import type { Tone } from "./widgets.js";

export interface Page {
  /** What kind of report it is. */
  topic: string;
  headline: string;
  tone: Tone;
  subtitle: Content;
  body: Content;
  /** CSS for the page's own parts. It is not escaped, so it must be a constant. */
  styles?: string;
}

/** One HTML file, which can run only its own script and can fetch nothing. */
export function renderPage({ topic, headline, tone, subtitle, body, styles: own = "" }: Page): string {
  const styles = STYLES + own;
  const policy = [
    "default-src 'none'",
    `style-src ${allow(styles)}`,
    `script-src ${allow(SCRIPT)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${headline} · ${topic}</title>
<style>${new Markup(styles)}</style>
</head>
<body>
<main>
<header class="masthead ${tone}">
<p class="topic"><b>checkrein</b> ${topic}</p>
<h1>${headline}</h1>
<p>${subtitle}</p>
</header>
${body}
</main>
<dialog aria-labelledby="sheet-title">
<nav>
<button data-step="-1" aria-keyshortcuts="ArrowLeft">← Previous</button>
<button data-step="1" aria-keyshortcuts="ArrowRight">Next →</button>
<button data-close aria-keyshortcuts="Escape">Close</button>
</nav>
<article tabindex="0" autofocus></article>
</dialog>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}

function allow(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}
