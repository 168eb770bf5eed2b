// Friends must get the same daily board and medal target, whichever of them plays in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { built } from "./page.js";

/** A year takes minutes, so it is run on request: POPFALL_DAYS=365. */
const days = process.env.POPFALL_DAYS ?? "14";

test(`${days} dailies and their medal targets are the desktop's`, async () => {
  const own = path.join(
    built,
    fs.readdirSync(built).find((name) => name.startsWith("v-")),
  );
  const { instantiate } = await import(
    `data:text/javascript,${encodeURIComponent(fs.readFileSync(`${own}/protocol.js`, "utf8"))}`
  );
  const wasm = execFileSync("xz", ["--decompress", "--stdout", `${own}/popfall.wasm.xz`], { maxBuffer: Infinity });
  const core = await instantiate(await WebAssembly.compile(wasm));
  const searches = JSON.parse(
    execFileSync(path.join(built, "../debug/examples/searches"), [days], { encoding: "utf8" }),
  );
  assert.equal(searches.length, 2 * days);
  for (const [request, expected] of searches) {
    let reply;
    core.on({ reply: (_, bytes) => (reply = [...bytes]) });
    core.call("search", new Uint8Array(request));
    assert.deepEqual(reply, expected);
  }
});
