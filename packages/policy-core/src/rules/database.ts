import type { Run } from "../effects/effects.js";
import { display } from "../marks.js";
import { join } from "../paths/names.js";
import type { Places } from "../paths/places.js";
import { isAmong } from "../words.js";
import { ANYWHERE, firstHarm, type Rule } from "./rule.js";
import { matchesVendor, type Vendor } from "./vendors.js";

const FILE_CLIENTS = "sqlite3 sqlite duckdb litecli";
const SQL_CLIENTS =
  `${FILE_CLIENTS} psql pgcli mysql mariadb mycli mysqlsh sqlcmd sqlplus usql cqlsh clickhouse clickhouse-client ` +
  "cockroach snowsql bq trino wrangler turso prisma influx heroku cypher-shell";
const SQL_LOSS =
  /^\s*(match\s*\(\w*\)\s*detach\s+delete|drop\s+(database|schema|table|keyspace|owned|tablespace|measurement)\b|truncate\s+\S|alter\s+table\b.*\bdrop\s+(?!constraint|default|not|index|foreign|primary|key|check)|(delete\s+from|update\s+\S+\s+set)\b(?!.*\bwhere\b(?!\s+(1\s*=\s*1|true|1)\s*$)))/is;
const SQL_TEXT = /'[^']*'|--\s.*|\/\*[^]*?\*\//g;
const MONGO_LOSS = /\.(dropDatabase|drop)\s*\(|\.(deleteMany|remove)\s*\(\s*(\{\s*\})?\s*\)/;
const REDIS_CLIENTS = "redis-cli valkey-cli keydb-cli";
const DESTROYS = "destroys data in a database, of which git has no copy";

let tables: Record<"tools" | "frameworks", Vendor[]> | undefined;

function vendors(): NonNullable<typeof tables> {
  return (tables ??= {
    tools: [
      { programs: "dropdb pg_dropcluster" },
      { programs: "mysqladmin mariadb-admin", verbs: /(^| )drop /i },
      { programs: "pg_restore", words: /(^| )(--clean|-c)( |$)/, unless: /(^| )(--list|-l)( |$)/ },
      { programs: "mongorestore mongoimport", words: /(^| )--drop( |$)/ },
      {
        programs: REDIS_CLIENTS,
        valued: "-h -p -n -a -u -s --user --pass --pattern",
        verbs: /^flush(all|db)\b|^(del|unlink) …/i,
      },
      { programs: "bq", verbs: /^rm\b/ },
      { programs: "heroku", verbs: /^pg:reset\b/ },
      { programs: "influx", verbs: /^(bucket|org) delete\b/ },
      {
        programs: "rails artisan manage.py",
        verbs: /^(runner|r|tinker|shell)\b/,
        words: /[A-Z]\w*(\.(delete|destroy)_all|\.objects\.all\(\)\.delete|::truncate)\b/,
      },
      { programs: "etcdctl", verbs: /^del\b/, words: /--prefix\b/ },
      { programs: "kafka-topics kafka-topics.sh", words: /--delete\b/ },
      { programs: "curl", words: /(-X|--request) ?DELETE .*:9200\/|:9200\/.* (-X|--request) ?DELETE/ },
    ],
    frameworks: [
      { programs: "prisma", words: /\bmigrate reset\b|--force-reset|--accept-data-loss/ },
      {
        programs: "rails rake",
        verbs: /(^| )db:(drop|reset|purge|truncate_all|migrate:reset|schema:load|seed:replant)\b/,
        unless: /RAILS_ENV=test/,
      },
      { programs: "artisan ace", verbs: /^(migrat(e|ion):(fresh|refresh|reset)|db:wipe)\b/, unless: /--env[= ]test/ },
      { programs: "manage.py django-admin django", verbs: /^(flush|reset_db|reset_schema|migrate \S+ zero)\b/ },
      { programs: "alembic flask", verbs: /(^| )downgrade base\b/ },
      { programs: "mix", verbs: /(^| )ecto\.(drop|reset)\b/ },
      { programs: "sequelize sequelize-cli", verbs: /^db:(drop|migrate:undo:all)\b/ },
      { programs: "typeorm mikro-orm console", verbs: /(^| )(doctrine:)?(schema|database|migration):(drop|fresh)\b/ },
      { programs: "knex", verbs: /^migrate:rollback\b/, words: /--all\b/ },
      { programs: "drizzle-kit", verbs: /^push\b/, words: /--force\b/ },
      { programs: "supabase diesel sqlx", verbs: /^(db|database) (reset|drop)\b/ },
      { programs: "dotnet dotnet-ef", verbs: /^(ef )?database (drop|update 0)( |$)/ },
      { programs: "flyway liquibase dbmate goose migrate atlas", verbs: /(^| )(clean|drop-?all|drop|reset)$/i },
      { programs: "mvn mvnw gradle gradlew", verbs: /(^| )(flyway:?clean|liquibase:dropAll)\b/i },
    ],
  });
}

export const databaseRules: Rule[] = [
  {
    id: "database/drop",
    level: "ask",
    summary: "Dropping, truncating or flushing data, or a `DELETE` or `UPDATE` with no `WHERE`.",
    title: "Destroys data",
    reaches: ANYWHERE,
    actions: ["Show the user what would go, as in `psql -c 'SELECT count(*) FROM name'`, and narrow the statement."],
    check: ({ runs, queries }, { places }) =>
      firstHarm(runs, (run) => dropsData(run, places) && DESTROYS) ??
      firstHarm(queries, ({ sql }) => losesData(sql) && DESTROYS),
  },
  {
    id: "database/reset",
    level: "ask",
    summary: "A framework's command that drops or empties its database. One aimed at the test environment passes.",
    title: "Resets a database",
    reaches: ANYWHERE,
    actions: ["Apply only the pending migrations, as `npx prisma migrate deploy` or `bin/rails db:migrate` does."],
    check: ({ runs }) =>
      firstHarm(
        runs,
        (run) => matchesVendor(run, vendors().frameworks) && !isForTests(run) && "empties the application's database",
      ),
  },
];

function dropsData(run: Run, places: Places): boolean {
  const { program, args, stdin } = run;
  if (matchesVendor(run, vendors().tools)) return true;
  if (isAmong(program, REDIS_CLIENTS)) return /^\s*flush(all|db)\b/im.test(stdin);
  const texts = (): string[] =>
    [...args.map((arg) => arg.replace(/^(--[\w-]+=|-[ceqQ](?=\w))/, "")), stdin].map(display);
  if (isAmong(program, "mongo mongosh"))
    return texts().some((text) => MONGO_LOSS.test(text.replace(/"[^"]*"|'[^']*'/g, "''")));
  if (!isAmong(program, SQL_CLIENTS) || (isAmong(program, FILE_CLIENTS) && isScratchDatabase(run, places)))
    return false;
  return [...texts(), ...writtenFilesOf(run, places)].some(losesData);
}

/** What the same command line has put into the files that a client is given. */
function writtenFilesOf({ args, cwd }: Run, { disk }: Places): string[] {
  if (disk.contents.size === 0) return [];
  return args.flatMap((arg) => disk.contents.get(disk.resolve(join(cwd, arg.replace(/^--file=/, "")))) ?? []);
}

function losesData(sql: string): boolean {
  return sql
    .replace(SQL_TEXT, " _ ")
    .split(/;|^ *[\\.].*|\$\$\s*begin\b|\)\s*(?=delete\s+from\b)/im)
    .some((statement) => SQL_LOSS.test(statement.replace(/^[\s_]+/, "")));
}

function isScratchDatabase({ args, cwd }: Run, places: Places): boolean {
  const file = args.find((arg) => !arg.startsWith("-")) ?? ":memory:";
  return file === ":memory:" || places.zoneOf(places.disk.resolve(join(cwd, file))) === "temp";
}

function isForTests({ variables }: Run): boolean {
  return ["RAILS_ENV", "MIX_ENV"].some((name) => variables.get(name)?.[0] === "test");
}
