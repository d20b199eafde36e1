// Free play's "winnable deals only". While it is off, nothing is fetched.
import { drawOf } from "../engine/codes.js";
import { asApiError, get } from "../net/api.js";
import { choiceRow, switchRow } from "../panels/controls.js";
import { el } from "../panels/dom.js";
import { loadAhead } from "../panels/lazy.js";
import { toast } from "../panels/toast.js";
import { dealChoice } from "../play/deal-choice.js";
import { GRADES, WinnableStock } from "../play/winnable-stock.js";

/** @import { GradeWish } from "../play/winnable-stock.js" */

const RUNNING_LOW = 20;
const REFILL_PAUSE_MS = 60_000;
/** How long a new deal waits for the server when the stock is empty. */
const PATIENCE_MS = 2000;
/** @type {[GradeWish, string][]} */
const GRADE_CHOICES = [
  ["any", "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

const stock = new WinnableStock();
let refilledAt = -Infinity;
let dismissNote = () => {};

/** Whether the server answered. */
async function refill() {
  try {
    stock.add((await get("deals/winnable/")).deals);
  } catch (error) {
    asApiError(error);
    await addShippedDeals();
    return false;
  }
  refilledAt = performance.now();
  return true;
}

/** Everybody has the same ones, so they serve only where the server's have run out. */
async function addShippedDeals() {
  const shipped = (await loadAhead(import("../play/shipped-deals.js")))?.SHIPPED_DEALS ?? [];
  stock.add(shipped.filter(({ code, grade }) => !stock.available(drawOf(code), grade).length));
}

function topUp() {
  const isLow = [1, 3].some((draw) => GRADES.some((grade) => stock.available(draw, grade).length < RUNNING_LOW));
  if (dealChoice.read().winnable && isLow && performance.now() > refilledAt + REFILL_PAUSE_MS) refill();
}

/** @param {number} draw @param {GradeWish} wish */
async function takeDeal(draw, wish) {
  const isOnline =
    !stock.available(draw, wish).length &&
    (await Promise.race([refill(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, false))]));
  if (!isOnline && !stock.available(draw, wish).length) await addShippedDeals();
  const deal = stock.take(draw, wish) ?? stock.take(draw, "any");
  const more = isOnline ? "The server adds more each hour." : "More come when you are back online.";
  if (!deal) dismissNote = toast(`No winnable deals are left, so this one is random. ${more}`, { seconds: 10 });
  else if (wish === "any" || wish === deal.grade) dismissNote = toast(`A winnable deal: ${deal.grade}`, { seconds: 2 });
  else
    dismissNote = toast(`No ${wish} deals are left. This one is winnable, but ${deal.grade}. ${more}`, { seconds: 10 });
  topUp();
  return deal?.code ?? null;
}

/** @param {number} draw */
function settingsRows(draw) {
  const status = el("small", { role: "status" });
  const grades = choiceRow("Grade", GRADE_CHOICES, dealChoice.read().grade, (grade) => change({ grade }));
  grades.append(status);
  status.style.flexBasis = "100%";

  function show() {
    const { winnable, grade } = dealChoice.read();
    const count = stock.available(draw, grade).length;
    grades.hidden = !winnable;
    status.textContent = count
      ? `From your next deal. Ready offline: ${count}.`
      : "None is on this device yet. They come when you are online.";
  }

  /** @param {Partial<ReturnType<typeof dealChoice.read>>} changes */
  async function change(changes) {
    dealChoice.update((wish) => ({ ...wish, ...changes }));
    show();
    if (!changes.winnable) return;
    status.textContent = "Fetching deals…";
    await refill();
    show();
  }

  show();
  const help = "The solver has won each of them";
  return [
    switchRow("Winnable deals only", help, dealChoice.read().winnable, (winnable) => change({ winnable })),
    grades,
  ];
}

/** @type {import("./extensions.js").Extension} */
export const winnableDeals = {
  start({ session }) {
    if (session?.kind !== "free") return;
    addEventListener("online", topUp);
    topUp();
  },

  settingsRows: ({ session }) => (session?.kind === "free" ? settingsRows(session.history.table.draw) : []),

  nextCode(draw) {
    const { winnable, grade } = dealChoice.read();
    dismissNote();
    return winnable ? takeDeal(draw, grade) : null;
  },
};
