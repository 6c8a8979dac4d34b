// Calling an embedder.
import { CONFIG_FILE, CheckreinError, describeError, type Environment } from "@checkrein/contracts";
import { inert } from "../wording.js";
import type { Embedder, Purpose } from "./providers.js";

const CALL_TIME_MS = 20_000;
/** A token is never less than a byte, so these keep a text and a request within every provider's limit on tokens. */
const LONGEST_TEXT_BYTES = 2000;
const LARGEST_BATCH_BYTES = 120_000;

export function keyFor({ provider, keyVariable }: Embedder, env: Environment): string {
  const key = env[keyVariable]?.trim();
  if (key && /^[!-~]+$/.test(key)) return key;
  const problem = key ? "holds a character that no key has" : "is not set";
  const message = `${CONFIG_FILE} names the embedder "${provider}", but ${keyVariable} ${problem}. Set it, or use --offline.`;
  throw new CheckreinError("CHECKREIN_BAD_EMBEDDER", message);
}

/** As much of a text as is embedded. */
export function embeddable(text: string): string {
  return Buffer.from(text)
    .toString("utf8", 0, LONGEST_TEXT_BYTES)
    .replace(/\ufffd$/, "");
}

export function batchesOf(texts: readonly string[], { batch }: Embedder): string[][] {
  const batches: string[][] = [];
  let bytes = 0;
  for (const text of texts) {
    const last = batches.at(-1);
    bytes += Buffer.byteLength(text);
    if (last && last.length < batch && bytes <= LARGEST_BATCH_BYTES) {
      last.push(text);
    } else {
      batches.push([text]);
      bytes = Buffer.byteLength(text);
    }
  }
  return batches;
}

/** One vector of length 1 for each text, or a sentence that says why not. */
export async function embed(
  texts: readonly string[],
  purpose: Purpose,
  embedder: Embedder,
  key: string,
): Promise<Float32Array[] | string> {
  const { provider, baseUrl, dimensions } = embedder;
  const { path, headers, body } = embedder.request(texts, purpose, embedder, key);
  const failure = (what: string): string =>
    `The embedder ${provider} ${inert(what.replaceAll(key, "<key>"), 300).replace(/\.$/, "")}.`;

  let answer: unknown;
  try {
    const response = await fetch(baseUrl + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
      // A redirect would take the key and the lessons to a host that the config does not name.
      redirect: "error",
      signal: AbortSignal.timeout(CALL_TIME_MS),
    });
    // A refusal may quote a part of the key.
    if (response.status === 401 || response.status === 403)
      return failure(`refused ${embedder.keyVariable} (${response.status})`);
    if (!response.ok) return failure(`answered ${response.status}: ${await response.text()}`);
    answer = await response.json();
  } catch (error) {
    if (error instanceof SyntaxError) return failure("did not answer in JSON");
    return failure(
      `could not be reached: ${describeError(error instanceof Error && error.cause ? error.cause : error)}`,
    );
  }

  const vectors = embedder.vectorsIn(answer);
  if (vectors?.length !== texts.length) return failure("did not answer with one vector for each text");
  const odd = vectors.find(({ length }) => length !== dimensions);
  if (odd)
    return failure(`gave a vector of ${odd.length} dimensions, not ${dimensions}. Set "memory.embedder.dimensions"`);
  return vectors.map((vector) => {
    const length = Math.hypot(...vector) || 1;
    return Float32Array.from(vector, (part) => part / length);
  });
}
