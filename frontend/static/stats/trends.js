// Recent games as two charts: the time of wins, and the win rate. Each says in words what its line shows.
import { formatTime } from "../lib/clock.js";
import { el, loadStyles } from "../lib/dom.js";
import { AVERAGE_OF, trendsFor } from "./stats.js";

loadStyles("styles/chart.css");

const LEAST_POINTS = 3;

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * @param {object} chart
 * @param {string} chart.title
 * @param {number[]} chart.line
 * @param {number[]} [chart.dots] One for each point of the line.
 * @param {[low: number, high: number]} chart.range
 * @param {(value: number) => string} chart.format
 * @param {string} chart.caption Says what the line's last value is.
 * @param {string} chart.description
 */
function chart({ title, line, dots = [], range: [low, high], format, caption, description }) {
  /** @param {number} value @param {number} index */
  const point = (value, index) =>
    `${(100 * index) / (line.length - 1)} ${100 - (100 * (value - low)) / (high - low || 1)}`;
  const picture = el("div", { class: "chart", role: "img", "aria-label": description });
  picture.innerHTML = `<svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <path class="dots" d="${dots.map((value, index) => `M${point(value, index)}h.01`).join("")}"/>
    <polyline points="${line.map(point).join(" ")}"/></svg>`;
  picture.prepend(el("span", {}, format(high)), el("span", {}, format(low)));
  const latest = el("b", { class: "chart-figure" }, format(line[line.length - 1]));
  return el("div", {}, el("h3", {}, title), el("p", {}, latest, " ", el("span", { class: "muted" }, caption)), picture);
}

/** @param {readonly import("../session/records.js").GameRecord[]} records @param {number} draw */
export function trendCharts(records, draw) {
  const { wins, games, times, averageTimes, winRates } = trendsFor(records, draw);
  const charts = [];
  if (times.length >= LEAST_POINTS) {
    const [fastest, slowest] = [Math.min(...times), Math.max(...times)];
    const [first, last] = [averageTimes[0], averageTimes[times.length - 1]].map(formatTime);
    charts.push(
      chart({
        title: draw === 3 ? "Time in draw three" : "Time in draw one",
        line: averageTimes,
        dots: times,
        range: [Math.min(fastest, ...averageTimes), Math.max(slowest, ...averageTimes)],
        format: formatTime,
        caption: `average of your last ${Math.min(AVERAGE_OF, wins)} wins`,
        description: `Over your last ${times.length} wins, the average went from ${first} to ${last}. The fastest took ${formatTime(fastest)}, and the slowest ${formatTime(slowest)}.`,
      }),
    );
  }
  if (winRates.length >= LEAST_POINTS) {
    const [first, last] = [winRates[0], winRates[winRates.length - 1]].map(percent);
    charts.push(
      chart({
        title: draw === 3 ? "Win rate in draw three" : "Win rate in draw one",
        line: winRates,
        range: [0, 1],
        format: percent,
        caption: `of your last ${Math.min(AVERAGE_OF, games)} games`,
        description: `Over your last ${winRates.length} games, the win rate went from ${first} to ${last}.`,
      }),
    );
  }
  return charts;
}
