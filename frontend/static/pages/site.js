// Runs on every page, before the first paint.
import { loadAhead } from "../panels/lazy.js";
import { toast } from "../panels/toast.js";
import { watchSettings } from "../play/settings.js";
import { onStorageProblem } from "../play/storage.js";
import "./menu.js";

/** Settles once the page has loaded and had a quiet moment: the time to fetch what play does not need yet. */
export const afterLoad = new Promise((resolve) => {
  const whenIdle = () =>
    // Above the floor: a timer stands in.
    "requestIdleCallback" in window ? requestIdleCallback(resolve, { timeout: 500 }) : setTimeout(resolve, 100);
  if (document.readyState === "complete") whenIdle();
  else addEventListener("load", whenIdle);
});

onStorageProblem((message) => toast(message, { seconds: 12 }));

watchSettings(({ theme, fourColour, leftHanded }) => {
  const looks = { theme: theme !== "system" && theme, deck: fourColour && "four", hand: leftHanded && "left" };
  const { dataset } = document.documentElement;
  for (const [name, value] of Object.entries(looks)) {
    if (value) dataset[name] = value;
    else delete dataset[name];
  }
});

afterLoad.then(() => {
  for (const link of document.querySelectorAll(".bar nav a")) {
    if (link.getAttribute("href") === location.pathname) link.ariaCurrent = "page";
  }
  loadAhead(import("./delivery.js"));
  // Plain HTTP and some private windows have no service workers. The site then works online only.
  if (navigator.serviceWorker) loadAhead(import("./offline.js").then(({ keepOffline }) => keepOffline()));
});
