import { formatCode } from "../engine/codes.js";
import { newChallenge } from "../net/new-challenge.js";
import { bindCodeBox } from "../panels/code-box.js";
import { openPanel } from "../panels/dialog.js";
import { el } from "../panels/dom.js";
import { share } from "../panels/share.js";
import { readSettings } from "../play/settings.js";
import { challengePath, dealMessage } from "../play/wording.js";
import "./delivery.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new-challenge"));
const draws = /** @type {RadioNodeList} */ (form.elements.namedItem("challenge-draw"));
let isAsking = false;

draws.value = String(readSettings().draw);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isAsking) return;
  isAsking = true;
  const { code, caveat } = await newChallenge(Number(draws.value));
  isAsking = false;
  if (document.querySelector(":modal")) return;
  openPanel({
    title: "Your challenge",
    body: [
      el("p", { class: "code" }, formatCode(code)),
      caveat ?? "This deal can be won.",
      "Send it now, or win it first: the link that you share then carries your ghost.",
    ],
    buttons: [
      { label: "Play it", primary: true, run: () => location.assign(challengePath(code)) },
      { label: "Share", stays: true, run: () => share(dealMessage(code)) },
    ],
  });
});
bindCodeBox();
