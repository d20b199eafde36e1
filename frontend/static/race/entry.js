import { challengeIn } from "../challenge/code-box.js";
import { readSettings } from "../lib/settings.js";
import { get, post } from "../net/api.js";
import { onSubmit } from "../net/forms.js";

/** @param {{id: string}} race */
const racePath = ({ id }) => `/r/${id}/`;

/**
 * Goes to the address that the form leads to, or shows the server's refusal in the form.
 * @param {string} id @param {(fields: FormData) => Promise<string>} findPath
 */
function leadsTo(id, findPath) {
  const form = /** @type {HTMLFormElement} */ (document.getElementById(id));
  onSubmit(form, async (fields) => location.assign(await findPath(fields)));
}

document.querySelector(`[name="race-draw"][value="${readSettings().draw}"]`)?.setAttribute("checked", "");
leadsTo("create-room", (fields) => post("races/", { draw: Number(fields.get("race-draw")) }).then(racePath));
leadsTo("find-room", async (fields) => {
  const code = String(fields.get("room"));
  return challengeIn(code).path ?? racePath(await get(`rooms/?${new URLSearchParams({ code })}`));
});
