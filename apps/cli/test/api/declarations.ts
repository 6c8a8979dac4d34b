// What a package's built types declare, as text that changes only when the API does.
import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

export function readTypes(files: string[]) {
  const program = ts.createProgram(files, { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
  const checker = program.getTypeChecker();
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function exportsOf(file: string) {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing, or exports nothing. Run \`pnpm test:api\`, which builds it.`);
    return checker.getExportsOfModule(module).map((exported) => {
      const symbol = resolve(exported);
      const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyExportDeclaration);
      return { name: exported.name, symbol, isValue: !isTypeOnly && Boolean(symbol.flags & ts.SymbolFlags.Value) };
    });
  }

  /** The declarations in `folder` of these symbols and of all that they reach, and the imports of the rest. */
  function declarationsOf(roots: ts.Symbol[], folder: string) {
    const isOwn = (node: ts.Node) => node.getSourceFile().fileName.startsWith(`${folder}/dist/`);
    const [reached, imports] = [new Set(roots), new Set<string>()];
    const visit = (node: ts.Node): void => {
      const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
      const from = ts.findAncestor(symbol?.declarations?.[0], ts.isImportDeclaration)?.moduleSpecifier;
      if (symbol && from && !/^["']\./.test(from.getText()))
        imports.add(`import ${plain(symbol.name)} from ${from.getText()};`);
      else if (symbol) reached.add(resolve(symbol));
      ts.forEachChild(node, visit);
    };
    const declared: { name: string; text: string }[] = [];
    // A set's iterator also yields what is added on the way.
    for (const symbol of reached) {
      const statements = (symbol.declarations ?? []).filter(isOwn).flatMap(statementOf);
      statements.forEach(visit);
      // Overloads stay in their order, which decides between them.
      if (statements.length > 0) declared.push({ name: plain(symbol.name), text: statements.map(print).join("\n") });
    }
    declared.sort((a, b) => compare(a.name, b.name) || compare(a.text, b.text));
    return { imports: [...imports].sort(compare), declarations: declared.map(({ text }) => text) };
  }

  return { checker, exportsOf, declarationsOf };
}

export const compare = (a: string, b: string) => (a < b ? -1 : Number(a > b));

/** The bundler numbers names that clash, in an order that any edit may change. */
export const plain = (text: string) => text.replace(/(?<=\w)\$\d+\b/g, "");

/** None for a member or a parameter, which is printed with its owner. */
function statementOf(declaration: ts.Declaration): ts.Node[] {
  if (ts.isSourceFile(declaration)) return [];
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return ts.isSourceFile(statement.parent) ? [statement] : [];
}

function print(statement: ts.Node) {
  const textOf = (node: ts.Node) => printer.printNode(ts.EmitHint.Unspecified, node, statement.getSourceFile());
  // The compiler writes an inferred union in the order in which it happened to meet the members.
  const sortUnions = (node: ts.Node): ts.Node => {
    const visited = ts.visitEachChild(node, sortUnions, undefined);
    if (!ts.isUnionTypeNode(visited)) return visited;
    return ts.factory.createUnionTypeNode([...visited.types].sort((a, b) => compare(textOf(a), textOf(b))));
  };
  return plain(textOf(sortUnions(statement))).replace(/^(export )?(declare )?/, "");
}
