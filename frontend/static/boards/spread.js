import { formatTime } from "../lib/clock.js";
import { el } from "../lib/dom.js";
import "./styles.js";
import { counted } from "../lib/numbers.js";

/** @typedef {{count: number, from_ms: number, step_ms: number, bars: number[]}} Spread */

/**
 * Everybody's times as bars, with the player's own in gold.
 * @param {Spread} spread @param {{time_ms: number, listed?: boolean}} you
 */
export function spreadChart({ from_ms, step_ms, ...spread }, { time_ms: yourTimeMs, listed }) {
  const last = spread.bars.length - 1;
  const yours = Math.max(0, Math.min(last, Math.floor((yourTimeMs - from_ms) / step_ms)));
  // The server counts only the listed, which would leave a guest an empty bar.
  const unlisted = listed ? 0 : 1;
  const count = spread.count + unlisted;
  const bars = spread.bars.with(yours, spread.bars[yours] + unlisted);
  const tallest = Math.max(1, ...bars);
  /** @param {number} index */
  const start = (index) => formatTime(from_ms + index * step_ms);
  /** @param {number} index */
  const range = (index) => (index === last ? `${start(index)} or more` : `${start(index)} to ${start(index + 1)}`);

  const columns = bars.map((players, index) => {
    const bar = el("div", {
      class: index === yours && "yours",
      title: `${range(index)}: ${counted(players, "player")}`,
    });
    bar.style.setProperty("--share", String(players / tallest));
    return bar;
  });
  const commonest = range(Math.max(0, bars.indexOf(tallest)));
  const description = `Times of ${counted(count, "player")}. The most common is ${commonest}; yours is ${formatTime(yourTimeMs)}.`;
  const labels = [start(0), start(bars.length / 2), `${start(last)}+`].map((text) => el("span", {}, text));
  return el(
    "div",
    { class: "spread", role: "img", "aria-label": description },
    el("div", { class: "spread-bars" }, ...columns),
    el("div", { class: "spread-axis" }, ...labels),
  );
}
