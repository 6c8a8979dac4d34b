// Finds every place in the source that states a format's version.
import fs from "node:fs";
import path from "node:path";
import ts from "typescript";
import { CHECKOUT, PUBLIC_PACKAGES } from "../packages.js";

/** As in "checkrein lessons, format 1", `installs-v1.txt` and `vectors-1-…`. */
const IN_TEXT = /checkrein [\w ]+, format (\d+)|-v(\d+)\.txt|[a-z]-(\d+)-\$\{/;
const MAY_STATE_ONE = /version\b|recordFormat|format \d|-v\d+\.txt|[a-z]-\d+-\$\{/i;

/** Each place is `<package's folder>/<file in src>#<top-level name>`. */
export function versionsInSource() {
  return PUBLIC_PACKAGES.filter(({ name }) => name !== "@checkrein/testkit").flatMap(({ folder }) =>
    fs
      .readdirSync(`${folder}/src`, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .flatMap((file) => {
        const text = fs.readFileSync(`${folder}/src/${file}`, "utf8");
        const statements = MAY_STATE_ONE.test(text)
          ? ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true).statements
          : [];
        return statements.flatMap((statement) => {
          const place = `${path.basename(folder)}/${file.replace(/\.ts$/, "")}#${nameOf(statement)}`;
          return versionsIn(statement).map((version) => ({ place, version }));
        });
      }),
  );
}

export function sourceFileOf(place: string) {
  const [, folder = "", file = "", name = ""] = /^([^/]+)\/(.+)#(.+)$/.exec(place) ?? [];
  return { file: path.join(CHECKOUT, folder === "cli" ? "apps" : "packages", folder, "src", `${file}.ts`), name };
}

function nameOf(statement: ts.Statement) {
  const declaration = ts.isVariableStatement(statement) ? statement.declarationList.declarations[0] : statement;
  return (declaration as ts.NamedDeclaration | undefined)?.name?.getText() ?? "";
}

/** Undefined for one that takes its version from a shared constant, which is a place of its own. */
function versionsIn(node: ts.Node): (number | undefined)[] {
  if (ts.isCallExpression(node) && /^(recordFormat|firstVersion)$/.test(node.expression.getText()))
    return [numberIn(node.arguments[0])];
  if (ts.isVariableDeclaration(node) && /VERSION$|^firstVersion$/.test(node.name.getText()))
    return [numberIn(node.initializer) ?? []].flat();
  // Each kind of eval record has an interface, which the compiler holds its writers to.
  if (ts.isPropertySignature(node) && node.name.getText() === "schemaVersion")
    return [numberIn(node.type) ?? []].flat();
  if (ts.isPropertyAssignment(node) && statesVersion(node)) return [numberIn(node.initializer)];
  if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
    const [, ...digits] = IN_TEXT.exec(node.getText()) ?? [];
    if (digits.length > 0) return [Number(digits.join(""))];
  }
  const found: (number | undefined)[] = [];
  ts.forEachChild(node, (child) => void found.push(...versionsIn(child)));
  return found;
}

function statesVersion({ name, initializer, parent }: ts.PropertyAssignment) {
  const keys = parent.properties.map((property) => property.name?.getText());
  if (name.getText() === "schemaVersion") return initializer.getText().startsWith("z.");
  // A ratchet's categories have versions too, which its baseline records.
  if (name.getText() !== "version" || keys.includes("harm") || keys.includes("outline")) return false;
  return keys.includes("parse") || numberIn(initializer) !== undefined;
}

function numberIn(node: ts.Node | undefined): number | undefined {
  if (!node) return undefined;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  const all: number[] = [];
  ts.forEachChild(node, (child) => void all.push(...[numberIn(child) ?? []].flat()));
  return all.length > 0 ? Math.max(...all) : undefined;
}
