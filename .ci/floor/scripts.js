// Finds the JavaScript that a browser of the floor cannot run. Types tell `array.with` from any other `with`.
import { dirname, resolve } from "node:path";
// TypeScript 7, which checks the types, has no stable API to ask for them.
import ts from "@typescript/typescript6";
import { parse } from "acorn";
import { data, shortfall } from "./support.js";

/** @import { Finding } from "./support.js" */

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const OPTIONS = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] };
const LOOKBEHIND = /\(\?<[=!]/;
const SHARED_AWAIT = "a top-level await in an imported module breaks WebKit (bug 242740)";

/** The floor has the syntax of 2022, but for the few parts that `syntaxProblem` finds. @param {string} source */
function newerSyntax(source) {
  try {
    parse(source, { ecmaVersion: 2022, sourceType: "module" });
    return [];
  } catch (error) {
    return [{ line: error.loc.line, problem: `syntax newer than ES2022: ${error.message}` }];
  }
}

/** @param {ts.Node} node @param {boolean} isImported */
function syntaxProblem(node, isImported) {
  if (ts.isClassStaticBlockDeclaration(node)) return shortfall("a static block", classes.static.initialization_blocks);
  if (ts.isRegularExpressionLiteral(node) || ts.isStringLiteralLike(node)) {
    return LOOKBEHIND.test(node.text) ? shortfall("lookbehind", patterns.lookbehind_assertion) : null;
  }
  const waits = ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier);
  return waits && isImported && !ts.findAncestor(node, ts.isFunctionLike) ? SHARED_AWAIT : null;
}

/** MDN's name for one of TypeScript's interfaces. @param {string} name */
const plainName = (name) =>
  name
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Array|Map|Set|String)Iterator$|^IteratorObject$/, "Iterator")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray");

/** @param {ts.Type} type @returns {string[]} Its name and those of all that it extends. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name ?? "", ...bases.flatMap(lineage)];
}

/** @param {ts.Program} program @param {ts.Node} node */
function builtInProblem(program, node) {
  if (!ts.isIdentifier(node)) return null;
  const checker = program.getTypeChecker();
  const { parent, text: name } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const isUnpacked = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  const receiver = isMember ? parent.expression : isUnpacked ? parent.parent : null;
  const type = receiver && checker.getApparentType(checker.getTypeAtLocation(receiver).getNonNullableType());
  const symbol = type ? type.getProperty(name) : checker.getSymbolAtLocation(node);
  const declared = symbol?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
  if (!declared) return null;
  const holder = ts.findAncestor(
    declared.parent,
    (each) => ts.isInterfaceDeclaration(each) || ts.isModuleDeclaration(each) || ts.isVariableDeclaration(each),
  );
  if (!holder) return shortfall(name, builtins[name] ?? data.api[name] ?? data.api.Window[name]);
  // MDN lists a mixin's members under the interfaces that include it.
  for (const owner of [holder.name.getText(), ...(type ? lineage(type) : [])].map(plainName)) {
    const members = builtins[owner] ?? data.api[owner];
    const feature = members?.[name] ?? members?.[`${name}_static`];
    if (feature) return shortfall(`${owner}.${name}`, feature);
  }
  return shortfall(name, type && lineage(type).includes("Window") ? data.api[name] : undefined);
}

/** @param {string[]} paths Absolute. @returns {Map<string, Finding[]>} */
export function checkScripts(paths) {
  const program = ts.createProgram(paths, OPTIONS);
  program.getTypeChecker(); // Gives each node its parent.
  const files = paths.map((path) => program.getSourceFile(path));
  const imported = files.flatMap(({ fileName, text }) =>
    ts.preProcessFile(text).importedFiles.map((target) => resolve(dirname(fileName), target.fileName)),
  );
  return new Map(
    files.map((file) => {
      const findings = newerSyntax(file.text);
      const isImported = imported.includes(file.fileName);
      ts.forEachChild(file, function visit(node) {
        const problem = syntaxProblem(node, isImported) ?? builtInProblem(program, node);
        if (problem) findings.push({ line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1, problem });
        ts.forEachChild(node, visit);
      });
      return [file.fileName, findings];
    }),
  );
}
