import { createScratch, type Scratch } from "@checkrein/testkit";

const FILES_PER_FOLDER = 100;
const FUNCTIONS_PER_FILE = 6;

/** Well above the rate of real projects, since each hatch costs more than plain code. */
export const HATCHES_PER_FILE = 3;

export const modulePath = (n: number): string => `src/${Math.floor(n / FILES_PER_FOLDER)}/unit${n}.ts`;

/** About 90 lines. */
function moduleText(n: number): string {
  const functions = Array.from(
    { length: FUNCTIONS_PER_FILE },
    (_, k) => `/** Sums the lines that cost more than the limit. */
export async function total${k}(order: Order${n}, limit = ${n + k}): Promise<number> {
  const lines = order.lines.filter(({ price }) => price > limit);
  let sum = 0;
  for (const line of lines) {
    if (line.count <= 0) throw new RangeError(\`Order \${order.id} has a line of \${line.count}.\`);
    sum += line.price * line.count;
  }
  await store.save("totals", { id: order.id, sum, at: Date.now() });
  return Math.round(sum * 100) / 100;
}
`,
  );
  return `import { store } from "../store.js";

export interface Order${n} {
  id: string;
  lines: { price: number; count: number }[];
}

export function read${n}(input: any): Order${n} {
  const first = store.orders[${n}]!;
  return { ...first, ...input } as unknown as Order${n};
}

${functions.join("\n")}`;
}

/** A committed TypeScript project whose one check costs nothing. */
export function generateModules(files: number): Scratch {
  const scratch = createScratch({
    git: "empty",
    files: { "checkrein.config.json": '{ "checks": { "test": "true" } }' },
  });
  for (let n = 0; n < files; n++) scratch.write({ [modulePath(n)]: moduleText(n) });
  scratch.commit("Generate");
  return scratch;
}
