import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { expect, it, onTestFinished, vi } from "vitest";
import { bucketStore } from "../src/store/bucket.js";

it("sends a large file again after a fault of the server's, and not after a refusal", async () => {
  const [statuses, sizes] = [[500, 200, 403], [] as number[]];
  const server = http.createServer((request, response) => {
    void buffer(request).then((body) => {
      sizes.push(body.length);
      response.writeHead(statuses.shift() ?? 200).end();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("AWS_ENDPOINT_URL_S3", `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  vi.stubEnv("AWS_PROFILE", undefined);
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
  for (const name of ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"]) vi.stubEnv(name, "dummy");
  const store = bucketStore("s3://runs");
  onTestFinished(() => {
    store.close();
    server.close();
    vi.unstubAllEnvs();
  });

  const size = 9 * 1024 * 1024;
  const blob = { size, open: () => Readable.from([Buffer.alloc(size)]) };
  await store.put("one", blob);
  await expect(store.put("two", blob)).rejects.toMatchObject({ $metadata: { httpStatusCode: 403 } });
  expect(sizes).toEqual([size, size, size]);
});
