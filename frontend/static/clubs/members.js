// A club's members, with what its owner can do, and its invitation.
import { confirmPanel, openPanel } from "../lib/dialog.js";
import { button, el } from "../lib/dom.js";
import { share } from "../lib/share.js";
import { toast } from "../lib/toast.js";
import { asApiError, request } from "../net/api.js";
import { onSubmit } from "../net/forms.js";

/** @import { Club, Member } from "./shapes.js" */

/** @param {Club} club @param {string} qr The address of its QR code. */
export function showInvitation({ name, invite }, qr) {
  const run = () =>
    share({ text: `Join ${name} for a daily game of Klondike. Code ${invite}`, url: `/join/${invite}/` });
  openPanel({
    title: "Invite your people",
    name: "invitation",
    body: [
      el("img", { src: `${qr}?${invite}`, width: 180, height: 180, alt: "QR code of the invitation" }),
      el("p", { class: "code" }, invite),
      el("p", { class: "help" }, "They scan this, or type the code on the Friends page."),
    ],
    buttons: [{ label: "Share the link", primary: true, stays: true, run }],
  });
}

/** @param {Club} club @param {() => unknown} onChange */
export function memberRows(club, onChange) {
  const path = `clubs/${club.id}/`;
  const isOwner = club.members.some(({ id, owner }) => owner && id === club.you);

  /**
   * A button that asks before it sends its request.
   * @param {string} label @param {string} title @param {string} text
   * @param {Parameters<typeof request>} call @param {() => unknown} [then]
   */
  function action(label, title, text, call, then = onChange) {
    async function run() {
      if (!(await confirmPanel({ title, text, confirm: label }))) return;
      await request(...call).then(then, (error) => toast(asApiError(error).message));
    }
    return button({ label, run, quiet: true });
  }

  /** @param {Member} member */
  function memberRow({ id, name, owner }) {
    const who = el("span", {}, el("bdi", {}, name), " ", el("small", {}, owner ? "Owner" : ""));
    if (!isOwner || owner) return el("div", { class: "setting" }, who);
    const comeBack = "They can come back with the invitation, until you replace it.";
    const handOver = "You stay in the club as a member.";
    return el(
      "div",
      { class: "setting", role: "group", "aria-label": name },
      who,
      action("Make owner", `Hand the club to ${name}?`, handOver, ["POST", `${path}owner/`, { member: id }]),
      action("Remove", `Remove ${name}?`, comeBack, ["DELETE", `${path}members/${id}/`]),
    );
  }

  function rename() {
    const input = el("input", { name: "name", value: club.name, required: true, "aria-label": "Club name" });
    const row = el("div", { class: "input-row" }, input, el("button", { class: "button primary" }, "Save"));
    const form = el("form", { class: "field" }, row, el("p", { class: "errorlist", role: "alert", hidden: true }));
    const panel = openPanel({ title: "Rename the club", body: [form] });
    onSubmit(form, async () => {
      await request("PATCH", path, { name: input.value });
      panel.close();
      onChange();
    });
  }

  const toFriends = () => location.replace("/friends/");
  const leaving =
    club.members.length === 1
      ? "You are its only member, so the club ends."
      : `${isOwner ? "The longest-standing member takes over. " : ""}You can come back with an invitation.`;
  const ownersButtons = [
    button({ label: "Rename", run: rename, quiet: true }),
    action("Replace invitation", "Replace the invitation?", "The old link and code stop working.", [
      "POST",
      `${path}invite/`,
    ]),
    action(
      "Delete club",
      "Delete this club?",
      "Its standings go for good. Nobody’s games are deleted.",
      ["DELETE", path],
      toFriends,
    ),
  ];
  const leave = action("Leave club", "Leave this club?", leaving, ["POST", `${path}leave/`], toFriends);
  return [...club.members.map(memberRow), el("div", { class: "buttons" }, ...(isOwner ? ownersButtons : []), leave)];
}
