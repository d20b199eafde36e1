// The exported file: records and settings as JSON.

import { changeSettings, parseSettings, readSettings } from "../lib/settings.js";
import { addRecords, badField, parseRecord, readRecords } from "../session/records.js";
import { dealChoice, parseDealChoice } from "../winnable/deal-choice.js";

const FORMAT = "klondike-backup";
const VERSION = 1;
export const MAX_BACKUP_BYTES = 32 * 1024 * 1024;

/** The file cannot be imported. The message says why, in words for a player. */
export class BadBackup extends Error {}

export function exportBackup() {
  const settings = { ...readSettings(), ...dealChoice.read() };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, settings, records: readRecords() }, null, 2)}\n`;
}

/** Editors save UTF-16 with or without a mark. The text is ASCII, so the zero bytes give the order away. @param {Uint8Array} bytes */
function decode(bytes) {
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const isLittleEndian = bytes[0] === 0xff || bytes[1] === 0;
  return new TextDecoder(isBigEndian ? "utf-16be" : isLittleEndian ? "utf-16le" : "utf-8").decode(bytes);
}

/** @param {string} text */
function parseJson(text) {
  // No value holds a quote or a space, so undoing an editor's typography changes no data.
  const plain = text
    .replace(/[“”„]/g, '"')
    .replace(/[\s\u200b]+/g, " ")
    .trim();
  if (!plain) throw new BadBackup("That file is empty.");
  try {
    return JSON.parse(plain);
  } catch {
    if (!plain.includes(FORMAT)) return null;
    throw new BadBackup("That backup is damaged or cut short: it is no longer valid JSON.");
  }
}

/** Throws `BadBackup`. @param {Uint8Array} bytes */
export function parseBackup(bytes) {
  if (bytes.length > MAX_BACKUP_BYTES) throw new BadBackup("That file is too large to be a Klondike backup.");
  const data = parseJson(decode(bytes));
  if (data?.format !== FORMAT) throw new BadBackup("That file is not a Klondike backup. Choose one made with Export.");
  if (Number.isInteger(data.version) && data.version > VERSION) {
    throw new BadBackup("That backup comes from a newer version of Klondike. Reload the page and try again.");
  }
  if (data.version !== VERSION) throw new BadBackup("That backup is damaged: its “version” is not a version number.");
  if (!Array.isArray(data.records)) throw new BadBackup("That backup is damaged: its list of games is missing.");
  const records = /** @type {unknown[]} */ (data.records).map((item, index) => {
    const record = parseRecord(item);
    if (!record)
      throw new BadBackup(`That backup is damaged: “${badField(item)}” in game ${index + 1} is missing or invalid.`);
    return record;
  });
  // A file from before the choice of deals was exported leaves that choice as it is.
  const choice = data.settings?.winnable === undefined ? null : parseDealChoice(data.settings);
  return { records, settings: data.settings ? parseSettings(data.settings) : null, choice };
}

/** Adds the file's games to those here and takes its settings; a bad file changes nothing. @param {Uint8Array} bytes */
export function importBackup(bytes) {
  const { records, settings, choice } = parseBackup(bytes);
  const before = readRecords().length;
  const saved = addRecords(records);
  if (settings) changeSettings(settings);
  if (choice) dealChoice.write(choice);
  return { found: records.length, added: readRecords().length - before, saved };
}
