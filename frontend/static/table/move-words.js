// A move in a player's words: by the card that it lands on, since the columns show no numbers.
import { DRAW } from "../engine/rules.js";
import { cardName } from "./speech.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Faces, Table } from "../engine/table.js" */

/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** Keeps phones from drawing a suit as an emoji. */
const AS_TEXT = "\ufe0e";

/** `10♥`. @param {Card} card */
export const cardLabel = ([rank, suit]) => `${rank === "T" ? "10" : rank}${SUIT_SIGNS[suit]}${AS_TEXT}`;

/**
 * `10♥ onto J♠`, for a move other than a draw.
 * @param {Table} table Before the move. @param {Faces} faces @param {string} move @param {(card: Card) => string} [name]
 */
export function cardMoveWords({ columns }, faces, move, name = cardLabel) {
  const [card, target] = move.split("-");
  if (target === "F") return `${name(card)} home`;
  const { up } = columns[Number(target) - 1];
  const under = faces[up[up.length - 1]];
  return `${name(card)} ${under ? `onto ${name(under)}` : "to an empty column"}`;
}

/** @param {Table} table @param {Faces} faces @param {string} move */
export function hintWords(table, faces, move) {
  if (move === DRAW) return table.stock.length ? "Draw from the stock." : "Tap the empty stock to go through it again.";
  return `Move ${cardMoveWords(table, faces, move, (card) => `the ${cardName(card)}`)}.`;
}
