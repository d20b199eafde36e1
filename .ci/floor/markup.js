// Finds the elements and attributes in a template that a browser of the floor does not know.
import { data, shortfall } from "./support.js";

/** @import { Finding } from "./support.js" */

// Templates are not HTML until they are rendered, so an HTML parser would misread them.
const TAG = /<([a-z][a-z\d]*)((?:"[^"]*"|[^">])*)>/g;
const NOT_A_NAME = /"[^"]*"|\{%.*?%\}|\{\{.*?\}\}/g;
/** Hints that change only how soon a page paints, or how a keyboard treats a text box. */
const HINTS = ["blocking", "autocapitalize", "autocorrect"];

/** @param {string} source @returns {Finding[]} */
export function checkMarkup(source) {
  return [...source.matchAll(TAG)].flatMap(({ 1: tag, 2: rest, index }) => {
    const element = data.html.elements[tag];
    const names = rest.replace(NOT_A_NAME, " ").match(/[a-z-]+/g) ?? [];
    const problems = names
      .filter((name) => !HINTS.includes(name))
      .map((name) => shortfall(`the attribute ${name}`, element?.[name] ?? data.html.global_attributes[name]));
    const line = source.slice(0, index).split("\n").length;
    return [shortfall(`<${tag}>`, element), ...problems].flatMap((problem) => (problem ? [{ line, problem }] : []));
  });
}
