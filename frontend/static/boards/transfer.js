// A guest's way to another device.
import { openPanel } from "../lib/dialog.js";
import { el } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { toast } from "../lib/toast.js";
import { ApiError, asApiError, post } from "../net/api.js";

export async function offerTransfer() {
  const link = await post("transfers/").catch(asApiError);
  if (link instanceof ApiError) return void toast(link.message);
  const src = `data:image/svg+xml,${encodeURIComponent(link.qr)}`;
  openPanel({
    title: "Use another device",
    name: "centered",
    body: [
      "Scan this with the other device.",
      el("img", { src, width: 200, height: 200, alt: "QR code of your link" }),
      el("p", { class: "help" }, "It works once, for ten minutes. Whoever opens it plays as you."),
    ],
    buttons: [{ label: "Send myself the link", primary: true, stays: true, run: () => share({ url: link.url }) }],
  });
}
