// A club in one line, for the home card and a daily's result.
import { el } from "../lib/dom.js";
import { ordinal } from "../lib/numbers.js";

/** @import { Summary } from "./shapes.js" */

const MOST_NAMED = 3;
const lists = new Intl.ListFormat("en-GB");

/** @param {{id: string}} club */
export const clubPath = ({ id }) => `/clubs/${id}/`;

/** @param {Summary} club @returns {(Node | string)[]} */
function others({ absent, members, played }) {
  if (members === 1) return ["invite somebody"];
  if (!absent.length) return [played === members ? "everybody has played" : "the others have played"];
  if (absent.length > MOST_NAMED) return [`${absent.length} have not played`];
  const names = lists
    .formatToParts(absent)
    .map(({ type, value }) => (type === "element" ? el("bdi", {}, value) : value));
  return [...names, ` ${absent.length === 1 ? "has" : "have"} not played`];
}

/** "3rd in Family; Ben and Ana have not played". @param {Summary} club */
export function clubLine(club) {
  const name = el(
    "a",
    { href: clubPath(club) },
    club.rank ? `${ordinal(club.rank)} in ` : "",
    el("bdi", {}, club.name),
  );
  const race = club.race ? [" · ", el("a", { href: `/r/${club.race}/` }, "A race is open")] : [];
  return el("p", { class: "club-line" }, el("b", {}, name), club.rank ? "; " : ": ", ...others(club), ...race);
}
