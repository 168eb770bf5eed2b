// Starts the game, and joins the parts of the page to it.

import { followBrowser, keepOffline } from "./browser.js";
import { Display } from "./display.js";
import { exchangeFiles } from "./files.js";
import { followInput } from "./input.js";
import { describeScreen } from "./outline.js";
import { element, fetchOwn, instantiate, type Tell } from "./protocol.js";
import { runSearches } from "./searches.js";
import { playSound } from "./sound.js";
import { Files, openDatabase } from "./storage.js";

/** It is in `index.html`, so that it works when this script does not. */
declare function fail(reason: "noWasm" | "notLoaded" | "crashed", detail?: unknown): void;

declare global {
  interface Window {
    "xz-decompress": typeof import("xz-decompress");
  }
}

/** How long the first frame waits for the player's language. */
const LANGUAGE_PATIENCE_MS = 1500;

async function compile(): Promise<WebAssembly.Module | undefined> {
  if (typeof WebAssembly === "undefined") return void fail("noWasm");
  const { ok, body, status } = await fetch(new URL("popfall.wasm.xz", import.meta.url));
  if (!ok || !body) throw new Error(`popfall.wasm.xz: ${status}`);
  const bytes = await new Response(new window["xz-decompress"].XzReadableStream(body)).arrayBuffer();
  // A download that was cut short throws above, so this is a browser that is too old.
  return WebAssembly.compile(bytes).catch((error: unknown) => void fail("noWasm", error));
}

async function start() {
  const [module, database] = await Promise.all([compile(), openDatabase()]);
  if (!module) return;
  const core = await instantiate(module);
  const display = new Display(core);
  const tell: Tell = (event, bytes) => {
    core.call({ event }, bytes);
    display.request();
  };
  const press: Tell = (event) => {
    core.call({ event });
    display.draw();
  };
  const fetches: Promise<void>[] = [];
  core.on({
    crashed: (detail) => fail("crashed", detail),
    fetch: (name) =>
      fetches.push(
        fetchOwn(name).then(
          (bytes) => tell({ fetched: name }, bytes),
          () => tell({ notFetched: name }),
        ),
      ),
  });
  runSearches(core, module);
  playSound(core, module, element("main", HTMLElement).dataset.sounds?.split(" ") ?? []);

  const files = new Files(core, database, () => tell("notStored"));
  const [address, entropy] = [
    location.href.replace(/[?#].*/s, ""),
    Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
  ];
  await files.transact(() => core.call({ start: { languages: navigator.languages, address, entropy } }));
  if (fetches.length > 0) {
    await Promise.race([Promise.all(fetches), new Promise((resolve) => setTimeout(resolve, LANGUAGE_PATIENCE_MS))]);
    await files.transact(() => undefined);
  }

  followInput(core, display, tell, press);
  exchangeFiles(core, tell);
  const followers = [followBrowser(tell, press), describeScreen(core, display, tell, press)];
  display.afterFrame = (drawn) => followers.forEach((follow) => follow(drawn));
  display.draw();
  element("#waiting", HTMLElement).hidden = true;
  performance.mark("first frame");
  keepOffline(() => display.drawn?.screen === "menu");
}

start().catch((error: unknown) => fail("notLoaded", error));
