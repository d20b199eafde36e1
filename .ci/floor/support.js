// What the oldest supported browsers can do, by MDN's compatibility data.
import { createRequire } from "node:module";

/** @import { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
/** @typedef {{line: number, problem: string}} Finding */

/** @type {CompatData} */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const FLOOR = { safari: 16.2, safari_ios: 16.2, firefox: 121, chrome: 111, chrome_android: 111 };

/** NaN for a version that never came. @param {unknown} version */
const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** @param {SimpleSupportStatement} statement @param {number} version @param {string[]} prefixes */
function holds({ version_added, version_removed, flags, alternative_name, prefix }, version, prefixes) {
  if (flags || alternative_name || (prefix && !prefixes.includes(prefix))) return false;
  // A statement with an end gives way to another, for instance where partial support became whole.
  const isRemoved = numberOf(version_removed) <= version;
  return numberOf(version_added) <= version && !isRemoved;
}

/**
 * Says which browsers of the floor lack a feature. Null if none does, or if MDN does not list it.
 * @param {string} label @param {Identifier | undefined} feature
 * @param {string[]} [prefixes] Those with which the code spells it too.
 */
export function shortfall(label, feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return null;
  const lacking = Object.entries(FLOOR).filter(
    ([browser, version]) => ![support[browser]].flat().some((statement) => holds(statement, version, prefixes)),
  );
  const names = lacking.map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
  return names.length ? `${label} is missing in ${names.join(", ")}` : null;
}
