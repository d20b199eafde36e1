import { challengeIn } from "../challenge/code-box.js";
import { readSettings } from "../lib/settings.js";
import { asApiError, get, post } from "../net/api.js";

/** @param {{id: string}} race */
const racePath = ({ id }) => `/r/${id}/`;

/**
 * Goes to the address that the form leads to, or shows the server's refusal in the form.
 * @param {string} id @param {(fields: FormData) => Promise<string>} findPath
 */
function bindForm(id, findPath) {
  const form = /** @type {HTMLFormElement} */ (document.getElementById(id));
  const problem = /** @type {HTMLElement} */ (form.querySelector(".errorlist"));
  let isAsking = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    try {
      location.assign(await findPath(new FormData(form)));
    } catch (error) {
      problem.hidden = false;
      problem.textContent = asApiError(error).message;
    } finally {
      isAsking = false;
    }
  });
}

document.querySelector(`[name="race-draw"][value="${readSettings().draw}"]`)?.setAttribute("checked", "");
bindForm("create-room", (fields) => post("races/", { draw: Number(fields.get("race-draw")) }).then(racePath));
bindForm("find-room", async (fields) => {
  const code = String(fields.get("room"));
  return challengeIn(code).path ?? racePath(await get(`rooms/?${new URLSearchParams({ code })}`));
});
