import { formatTime } from "../lib/clock.js";
import { button, el } from "../lib/dom.js";
import { changeSettings, readSettings } from "../lib/settings.js";
import { isVegas, readRecords, vegasBank } from "../session/records.js";
import { achievementsFor } from "./achievements.js";
import { BadBackup, exportBackup, importBackup, readBackup } from "./backup.js";
import { statsFor, vegasStatsFor } from "./stats.js";
import { trendCharts } from "./trends.js";

/** @import { GameRecord } from "../session/records.js" */

const DRAWS = [1, 3];
const NONE = "–";
/** @type {Record<string, (stats: ReturnType<typeof statsFor>) => string | number>} */
const ROWS = {
  Played: ({ played }) => played,
  Won: ({ won }) => won,
  "Win rate": ({ won, played }) => (played ? `${Math.round((100 * won) / played)}%` : NONE),
  "Best time": ({ bestTime }) => (bestTime === null ? NONE : formatTime(bestTime)),
  "Fewest moves": ({ fewestMoves }) => fewestMoves ?? NONE,
  "Best score": ({ bestScore }) => bestScore ?? NONE,
  "Wins in a row": ({ currentStreak }) => currentStreak,
  "Most in a row": ({ longestStreak }) => longestStreak,
};

/** @type {Record<string, (stats: ReturnType<typeof vegasStatsFor>) => string | number>} */
const VEGAS_ROWS = {
  Deals: ({ played }) => played,
  "All home": ({ won }) => won,
  "Best deal": ({ bestScore }) => bestScore ?? NONE,
  "Average deal": ({ averageScore }) => averageScore ?? NONE,
  Total: ({ total }) => total,
};

/**
 * @template Stats
 * @param {string} label @param {Record<string, (stats: Stats) => string | number>} figures @param {Stats[]} modes One for each draw.
 */
function statsTable(label, figures, modes) {
  const headings = ["Draw one", "Draw three"].map((name) => el("th", { scope: "col", class: "number" }, name));
  const rows = Object.entries(figures).map(([name, value]) => {
    const cells = modes.map((stats) => el("td", { class: "number" }, String(value(stats))));
    return el("tr", {}, el("th", { scope: "row" }, name), ...cells);
  });
  const head = el("thead", {}, el("tr", {}, el("td"), ...headings));
  return el("table", { class: "compact statistics", "aria-label": label }, head, el("tbody", {}, ...rows));
}

/** @param {readonly GameRecord[]} records */
function achievementList(records) {
  const all = achievementsFor(records);
  const items = all.map(({ name, goal, target, progress, earned }) => {
    const state = el("span", { class: "visually-hidden" }, earned ? " Earned." : " Not earned yet.");
    const detail = !earned && target > 1 ? `${goal} (${progress}/${target})` : goal;
    return el("li", { class: earned && "earned" }, el("b", {}, name), " ", el("small", {}, detail), state);
  });
  const title = `Achievements: ${all.filter(({ earned }) => earned).length} of ${all.length}`;
  return [el("h3", {}, title), el("ul", { class: "achievements" }, ...items)];
}

/** @param {readonly GameRecord[]} records */
function vegasSection(records) {
  if (!records.some(isVegas)) return [];
  const table = statsTable(
    "Vegas",
    VEGAS_ROWS,
    DRAWS.map((draw) => vegasStatsFor(records, draw)),
  );
  const balance = el("span", { role: "status" });
  const showBalance = () => balance.replaceChildren(`Bank: ${vegasBank(readSettings().bankSince)}`);
  const reset = () => {
    changeSettings({ bankSince: Date.now() });
    showBalance();
  };
  showBalance();
  const bank = el("div", { class: "setting" }, balance, button({ label: "Reset the bank", run: reset }));
  return [el("h3", {}, "Vegas"), table, ...(readSettings().bank ? [bank] : [])];
}

function download() {
  const href = URL.createObjectURL(new Blob([exportBackup()], { type: "application/json" }));
  el("a", { href, download: `klondike-${new Date().toISOString().slice(0, 10)}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file @returns {Promise<{text: string, ok: boolean}>} */
async function importFile(file) {
  try {
    const { found, added, saved } = importBackup(await readBackup(file));
    if (!saved) return { ok: false, text: "The file was read, but this device cannot save it. Keep the file." };
    const known = found > added ? ` ${found - added} ${found - added === 1 ? "was" : "were"} already here.` : "";
    return { ok: true, text: `Imported ${added} ${added === 1 ? "game" : "games"}.${known}` };
  } catch (error) {
    const reason = error instanceof BadBackup ? error.message : "That file could not be opened.";
    return { ok: false, text: `${reason} Nothing was changed.` };
  }
}

/** This device's statistics and achievements, with export and import. */
export function statsView() {
  const summary = el("div", { class: "stack reflow" });
  const outcome = el("div", { role: "status" });
  function refresh() {
    const records = readRecords();
    summary.replaceChildren(
      statsTable(
        "Statistics",
        ROWS,
        DRAWS.map((draw) => statsFor(records, draw)),
      ),
      ...DRAWS.flatMap((draw) => trendCharts(records, draw)),
      ...vegasSection(records),
      ...achievementList(records),
    );
  }
  const picker = el("input", { type: "file", accept: ".json,.txt,application/json,text/plain", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const { text, ok } = await importFile(file);
    picker.value = "";
    refresh();
    outcome.replaceChildren(el("p", { class: ok ? "notice success" : "notice error" }, text));
    outcome.scrollIntoView({ block: "nearest" });
  });
  refresh();
  const buttons = [button({ label: "Export", run: download }), button({ label: "Import", run: () => picker.click() })];
  const help = el("p", { class: "muted" }, "Kept on this device. Export makes a backup file.");
  return el("div", { class: "stack" }, summary, help, el("div", { class: "buttons" }, ...buttons), picker, outcome);
}
