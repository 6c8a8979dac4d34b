import { createScratch } from "@checkrein/testkit";
import { RecordFolder } from "@checkrein/workspace";
import { afterAll, expect, it } from "vitest";
import { latestDecisions, logDecision, readDecisions } from "../src/index.js";
import { session } from "./session.js";

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

function logged(call: string) {
  const project = new RecordFolder(scratch.root);
  logDecision(project, { at: 1, kind: "ask", title: call, call, reason: call });
  return readDecisions(project).at(-1);
}

// Every secret here is made up, and holds the word that the test looks for.
const BODY = "canary0123456789abcdef";
const PREFIXES = `ghp_ gho_ ghs_ github_pat_ glpat- sk- sk-ant-api03- sk-proj- sk_live_ rk_test_ whsec_ xoxb- xapp- npm_ pypi-
  hf_ dop_v1_ dckr_pat_ shpat_ SG. AIza GOCSPX- ya29. hvs. lin_api_ gsk_ eyJhbGciOi.eyJzdWIi.`;

it.each([
  ...PREFIXES.split(/\s+/).map((prefix) => `deploy ${prefix}${BODY} now`),
  "use AKIACANARY0123456789",
  "use Zq8canaryXw3Lk9Vb2Nm7Rt5Yu1Io4Pa6Sd0",
  "git push https://me:canary@example.com/a.git",
  "psql postgres://me:p@ss/canary@db/app",
  "redis-cli -u redis://:canary@db",
  `git clone https://${BODY}@example.com/a.git`,
  "`git push https://me:canar…` was cut by a rule's message",
  "curl 'https://example.com/?a=1&access_token=canary&b=2'",
  "curl https://hooks.slack.com/services/T0/B0/canary",
  "KEY=canary make",
  "export AWS_SECRET_ACCESS_KEY=a/canary+b",
  "PGPASSWORD='two canary words' psql",
  'DB_PASS="a \\" canary" run',
  "TOKEN=a'b'canary run",
  "PASSWORD=a\\ canary run",
  "githubToken=canary run",
  "stripeKey=canary run",
  "tool --password canary",
  "tool --api-key=canary",
  "tool --client-secret 'a canary'",
  "aws configure set aws_secret_access_key canary",
  "npm config set //registry.example.com/:_authToken canary",
  "curl -H 'Authorization: Bearer canary'",
  'curl -H "authorization: Basic canary=="',
  "curl -H 'X-Api-Key: canary'",
  "curl -H 'Cookie: a=1; session=canary'",
  "curl -u me:canary example.com",
  `curl -d '{"password": "a canary"}'`,
  'curl -d "{\\"apiKey\\":\\"a canary\\"}"',
  "mysql -u root -pcanary app",
  "sshpass -p canary ssh host",
  "docker login -u me -p canary",
  "echo canary | docker login --password-stdin",
  "gh secret set NAME --body canary",
  `psql -c "alter user me password 'canary'"`,
  "echo '-----BEGIN OPENSSH PRIVATE KEY-----\ncanary\n-----END OPENSSH PRIVATE KEY-----'",
  `${"x ".repeat(495)}ghp_${BODY}`,
])("masks %s", (text) => {
  expect(JSON.stringify(logged(text))).not.toMatch(/canar/i);
});

it.each([
  "git reset --hard 4f1c2d9e8b7a6f5e4d3c2b1a0f9e8d7c6b5a4f3e",
  "NODE_ENV=production npm run build -- --author=me",
  "TOKEN=$GITHUB_TOKEN ./release",
  "mkdir -p src/task-runner && cat keys/a.skey",
  "git push git@example.com:team/app.git https://example.com:8080/a",
])("keeps %s", (text) => {
  expect(logged(text)?.call).toBe(text);
});

it.each(["key", "a", "://a:", " -", "token='", "mysql "])("bounds a huge command made of %j", (part) => {
  expect(logged(part.repeat(100_000))?.call?.length).toBeLessThanOrEqual(1001);
});

it("gives the latest decisions from as many files as that takes", () => {
  const project = new RecordFolder(`${scratch.root}/long`);
  for (let at = 0; at < 600; at++) logDecision(project, { at, kind: "ask", title: "T", ruleId: "x".repeat(1000) });
  const times = (most: number) => latestDecisions(project, most).map(({ at }) => at);
  expect(times(2)).toEqual([599, 598]);
  expect(times(1000)).toEqual(Array.from({ length: 600 }, (_, back) => 599 - back));
});

it("keeps each waiver of a stop, however long its notice is", async () => {
  const waivers = Array.from({ length: 40 }, (_, n) => `test:file-${n}.js (It moved to another package.)`);
  const notice = ["checkrein: DONE.", ...waivers.map((waiver) => `Waived: ${waiver}`)].join("\n");
  const { send, records } = session({ features: [{ name: "a gate", gates: { stop: () => ({ notice }) } }] });
  await send({ kind: "stop" });
  expect(readDecisions(records)).toMatchObject([{ kind: "stop", host: "claude-code", waivers }]);
});
