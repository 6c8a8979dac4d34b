import { localPool } from "@checkrein/workspace";
import { expect, it } from "vitest";

it("runs so many at once, in order, and drops a waiting unit that is aborted", async () => {
  const [pool, started, abort] = [localPool(2), [] as number[], new AbortController()];
  let [running, most] = [0, 0];
  const job = {
    async perform(n: number) {
      started.push(n);
      most = Math.max(most, ++running);
      await new Promise((resolve) => setImmediate(resolve));
      running--;
      if (n === 1) throw new Error("It failed.");
      return n;
    },
  };
  const results = Promise.allSettled(
    [0, 1, 2, 3, 4].map((n) => pool.run(job, n, n === 3 ? { signal: abort.signal } : {})),
  );
  abort.abort();
  expect((await results).map(({ status }) => status === "fulfilled")).toEqual([true, false, true, false, true]);
  expect({ started, most }).toEqual({ started: [0, 1, 2, 4], most: 2 });
});
