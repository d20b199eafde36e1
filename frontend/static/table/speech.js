// What a screen reader hears. Every `faces` here holds only the cards that lie face up.
import { rankOf } from "../engine/cards.js";
import { DRAW } from "../engine/rules.js";
import { homeCount, isWon } from "../engine/table.js";
import { destinationOf, isColumn, pilesOf, STOCK, WASTE } from "./piles.js";

/** @import { Card } from "../engine/cards.js" */
/** @import { Faces, Table } from "../engine/table.js" */
/** @import { Pile } from "./piles.js" */

const RANK_NAMES = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split(" ");
/** @type {Record<string, string>} */
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {Card} card */
export const cardName = (card) => `${RANK_NAMES[rankOf(card) - 1]} of ${SUIT_NAMES[card[1]]}`;

/** @param {string} id */
export function pileName(id) {
  if (id === STOCK || id === WASTE) return id;
  return isColumn(id) ? `column ${id}` : `${SUIT_NAMES[id]} foundation`;
}

/** @param {number} count */
const cardCount = (count) => `${count} ${count === 1 ? "card" : "cards"}`;

/** @param {string} text */
const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** @param {Pile} pile */
export function pileLabel({ id, cards, down }) {
  const hidden = isColumn(id) && down ? `, ${down} face down` : "";
  return `${pileName(id)}, ${cards.length ? cardCount(cards.length) : "empty"}${hidden}`;
}

/** What pressing the stock does. @param {Table} table */
export function stockLabel({ stock, waste, redeals }) {
  if (stock.length) return "Draw from the stock";
  return waste.length && redeals !== 0 ? "Turn the waste over" : "No cards left to draw";
}

/** @param {string} move */
export const moveName = (move) =>
  move === DRAW ? "press the stock" : `${cardName(move)} to ${pileName(destinationOf(move))}`;

/** @param {Card} card @param {string[]} moves */
export const pickUpSpeech = (card, moves) =>
  `${sentence(`picked up ${cardName(card)}`)} ${
    moves.length ? `It fits ${moves.map((move) => pileName(destinationOf(move))).join(" or ")}.` : "It fits nowhere."
  }`;

/**
 * What changed from one position to the next. Empty where nothing did.
 * @param {{table: Table, faces: Faces}} before @param {{table: Table, faces: Faces}} after
 */
export function changeSpeech(before, after) {
  const earlier = pilesOf(before.table);
  const piles = pilesOf(after.table);
  const arrivals = piles
    .map(({ id, cards }, index) => ({ id, cards: cards.filter((card) => !earlier[index].cards.includes(card)) }))
    .filter(({ cards }) => cards.length);
  if (arrivals.length && isWon(after.table)) return "All 52 cards are home. You won!";
  if (arrivals.length > 1) return `The table has changed. ${cardCount(homeCount(after.table))} home.`;

  const parts = arrivals.map(({ id, cards }) => arrivalSpeech(id, cards, before.table, after));
  for (const [index, { id, cards, down }] of piles.entries()) {
    const top = cards[cards.length - 1];
    const previous = earlier[index].cards.at(-1);
    const face = after.faces[top];
    if (id === WASTE) {
      if (face && (top !== previous || !before.faces[top])) parts.push(`waste shows ${cardName(face)}`);
      else if (!cards.length && previous !== undefined) parts.push("waste is empty");
    } else if (isColumn(id)) {
      if (face && !before.faces[top] && !arrivals.some((pile) => pile.id === id)) {
        parts.push(`turned up ${cardName(face)} in ${pileName(id)}`);
      } else if (!cards.length && previous !== undefined) parts.push(`${pileName(id)} is empty`);
      else if (down > earlier[index].down) parts.push("the card under it is face down again");
    }
  }
  return parts.map(sentence).join(" ");
}

/** @param {string} id @param {number[]} cards @param {Table} before @param {{table: Table, faces: Faces}} after */
function arrivalSpeech(id, cards, before, { table, faces }) {
  if (id === STOCK || (id === WASTE && cards.length > table.draw))
    return `${cardCount(cards.length)} back to the ${id}`;
  if (id === WASTE && before.stock.includes(cards[0])) return `drew ${cards.length}, ${table.stock.length} left`;
  const face = faces[cards[0]];
  const others = cards.length > 1 ? ` and ${cards.length - 1} more` : "";
  return `${face ? cardName(face) : "a card"}${others} to ${pileName(id)}`;
}
