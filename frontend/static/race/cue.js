// Tells a player who is looking elsewhere that their race is starting: in the tab's title, and by a sound.

import { t } from "../i18n/translate.js";
import { loadAhead } from "../lib/lazy.js";
import { readSettings } from "../lib/settings.js";
import { ownRunner } from "./words.js";

/** @import { Stage } from "./words.js" */

/** @type {Partial<Record<Stage, string>>} */
const CUES = { countdown: t("Get ready!"), running: t("Go! The race is on") };
const plainTitle = document.title;

/** @param {import("./feed.js").Race} race @param {Stage} stage */
export function cueStage(race, stage) {
  const cue = ownRunner(race)?.status === "playing" ? CUES[stage] : undefined;
  const title = cue ? `${cue} · ${plainTitle}` : plainTitle;
  if (document.title === title) return;
  document.title = title;
  if (cue && readSettings().sound) loadAhead(import("../table/sound.js")).then((sound) => sound?.playCue());
}
