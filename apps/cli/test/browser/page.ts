import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { onTestFinished } from "vitest";

/** If any of it were taken for markup, there would be an element with this id, a request or a new title. */
export const MARKUP =
  `"'></pre></template></script></style><b id=live>bold</b><img src=pixel.png onerror="document.title='ran'">` +
  `<script>document.title="ran"</script><!--`;

/** `surprises` gathers every other request, and whatever reaches the console. */
export async function openPage(browser: Browser, file: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  onTestFinished(() => page.close());
  const url = pathToFileURL(file).href;
  const surprises: string[] = [];
  page.on("request", (request) => request.url() === url || surprises.push(request.url()));
  page.on("console", (message) => surprises.push(message.text()));
  page.on("pageerror", (error) => surprises.push(error.message));
  await page.goto(url);
  return { page, surprises };
}

export const focused = (page: Page) => page.locator(":focus").getAttribute("aria-label");

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}
