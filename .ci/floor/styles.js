// Finds the CSS that a browser of the floor would drop.
import { generate, parse, walk } from "css-tree";
import { data, shortfall } from "./support.js";

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { Finding } from "./support.js" */

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A page reads and plays the same in a browser that ignores these. */
const REFINEMENTS = [
  "accent-color",
  "cursor",
  "field-sizing",
  "font-family",
  "forced-color-adjust",
  "overflow-clip-margin",
  "resize",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
];
const FOR_ONE_ENGINE = /^-(webkit|moz)-/;

/** MDN files a function under its type, at any depth. @param {string} name @returns {Identifier | undefined} */
function functionNamed(name) {
  const queue = [types];
  for (const group of queue) {
    if (group[name]) return group[name];
    queue.push(...Object.entries(group).flatMap(([key, child]) => (key === "__compat" ? [] : [child])));
  }
}

/** @param {any} node A css-tree node. @param {any} context The walk's enclosing nodes. @returns {(string | null)[]} */
function problemsOf(node, { rule, block, declaration, atrule, function: call }) {
  const { name, property } = node;
  if (REFINEMENTS.includes(property ?? declaration?.property) || FOR_ONE_ENGINE.test(property ?? name)) return [];
  const owner = properties[declaration?.property];
  const siblings = block?.children.toArray().map((/** @type {any} */ sibling) => sibling.property) ?? [];
  /** @param {string} unprefixed */
  const prefixesOf = (unprefixed) => ["-webkit-", "-moz-"].filter((prefix) => siblings.includes(prefix + unprefixed));
  // A property that is itself missing is reported once, not again for its value.
  const isUsable = owner && !shortfall("", owner, prefixesOf(declaration.property));
  switch (node.type) {
    case "Declaration":
      return [shortfall(property, properties[property], prefixesOf(property))];
    case "Identifier":
      if (!isUsable || call) return [];
      return [shortfall(`${declaration.property}: ${name}`, owner[name], prefixesOf(declaration.property))];
    case "Operator":
      return declaration?.property === "content" && node.value === "/" ? [shortfall("alt text", owner.alt_text)] : [];
    case "Function":
      return [
        shortfall(`${name}()`, owner?.[name] ?? functionNamed(name)),
        node.children.first?.name === "from" ? shortfall("a relative colour", types.color.rgb.relative_syntax) : null,
      ];
    case "Dimension":
      return [shortfall(`the unit ${node.unit}`, types.length[node.unit])];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [shortfall(`:${name}`, selectors[name])];
    case "Atrule":
      return [shortfall(`@${name}`, atRules[name]), rule ? shortfall("nesting", selectors.nesting) : null];
    case "Feature":
      return [shortfall(`(${name})`, atRules[atrule.name]?.[name])];
    case "FeatureRange":
      return atrule.name === "media" ? [shortfall("a media range", atRules.media.range_syntax)] : [];
    case "Rule":
      return rule ? [shortfall("nesting", selectors.nesting)] : [];
    default:
      return [];
  }
}

/** @param {string} source @returns {Finding[]} */
export function checkStyles(source) {
  /** @type {Finding[]} */
  const findings = [];
  const sheet = parse(source, {
    positions: true,
    parseCustomProperty: true,
    // A nested rule that does not begin with & ends up here.
    onParseError({ line, message }) {
      // So do the parser's wrong guesses at a compound condition, from which it recovers.
      if (source.split("\n")[line - 1].startsWith("@supports")) return;
      findings.push({ line, problem: `nesting, or a syntax error: ${message}` });
    },
  });
  walk(sheet, function (node) {
    // Only a browser that passes the test reads the block, unless the test is for what it lacks.
    const isTest = node.type === "Atrule" && node.name === "supports";
    if (isTest && !generate(node.prelude).startsWith("not")) return walk.skip;
    for (const problem of problemsOf(node, this)) if (problem) findings.push({ line: node.loc.start.line, problem });
  });
  return findings;
}
