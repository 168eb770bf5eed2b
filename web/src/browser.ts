// The browser around the game: its address, Back, fullscreen, the player's preferences, and being hidden.

import type { Drawn, Tell } from "./protocol.js";

/** Returns what to call after each frame. */
export function followBrowser(tell: Tell, press: Tell): (drawn: Drawn) => void {
  const [motion, contrast] = [
    matchMedia("(prefers-reduced-motion: reduce)"),
    matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  ];
  const prefer = () => tell({ prefers: { reducedMotion: motion.matches, contrast: contrast.matches } });
  for (const query of [motion, contrast]) query.addEventListener("change", prefer);
  prefer();

  // A link stays in the address only until its game has a score, so that a reload neither loses it nor starts it again.
  let unplayed = "";
  const openLink = () => {
    const link = location.hash;
    if (link.length > 1) {
      history.replaceState(null, "", location.pathname + location.search);
      unplayed = link;
      tell({ link });
    }
    return link.length > 1;
  };
  openLink();

  // Away from the menu the history has one entry more, for Back to use up.
  const hasEntry = () => history.state === "popfall";
  let isLeaving = false;
  addEventListener("popstate", () => {
    const wasOurs = isLeaving;
    isLeaving = false;
    if (openLink() || wasOurs || hasEntry()) return;
    const editor = document.querySelector<HTMLDialogElement>("dialog[open]");
    editor?.close();
    press(editor ? "pointerLeft" : "back");
  });

  addEventListener("blur", () => tell({ attended: false }));
  addEventListener("focus", () => tell({ attended: true }));
  document.addEventListener("visibilitychange", () => {
    tell({ hidden: document.hidden });
    press({ attended: !document.hidden });
  });

  let wasFullscreen = false;
  const reportFullscreen = () => tell({ fullscreen: Boolean(document.fullscreenElement) });
  document.addEventListener("fullscreenchange", reportFullscreen);
  const setFullscreen = async (isOn: boolean) => {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  };

  let hasAskedToPersist = false;
  return ({ screen, score, isFullscreen, showsPointer }) => {
    document.body.classList.toggle("no-pointer", !showsPointer);
    if (screen !== "menu" && !hasEntry() && !isLeaving) history.pushState("popfall", "", unplayed || undefined);
    if (unplayed && (score || screen === "menu")) {
      unplayed = "";
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    if (screen === "menu" && hasEntry() && !isLeaving) {
      isLeaving = true;
      history.back();
    }
    if (wasFullscreen !== (wasFullscreen = isFullscreen) && isFullscreen !== Boolean(document.fullscreenElement)) {
      setFullscreen(isFullscreen).catch(reportFullscreen);
    }
    // Firefox asks the player, so this waits until they have something to keep.
    if (screen === "over" && !hasAskedToPersist) {
      hasAskedToPersist = true;
      (navigator.storage as StorageManager | undefined)?.persist().catch(() => undefined);
    }
  };
}

/** Keeps the page for use offline. A new version takes over only here, at the start, and only in a tab that is alone. */
export function keepOffline(isAtRest: () => boolean) {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  workers?.register("service-worker.js").then(
    ({ waiting }) => {
      if (!waiting || !isAtRest()) return;
      workers.addEventListener("controllerchange", () => isAtRest() && location.reload());
      waiting.postMessage("take over");
    },
    () => undefined,
  );
}
