const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} count */
export const numeral = (count) => count.toLocaleString("en");

/** `1st`, `1,022nd`. @param {number} rank */
export const ordinal = (rank) => numeral(rank) + ENDINGS[ORDINALS.select(rank)];

/** `1 player`, `2 players`. @param {number} count @param {string} noun */
export const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
