// The page's figures, in Chromium. Usage: node tests/bench.js [MINUTES], after scripts/web --build.

import fs from "node:fs";
import os from "node:os";
import { Game, host, launchChromium, PHONE, sleep } from "./page.js";

const minutes = Number(process.argv[2] ?? 30);
const [browser, site] = await Promise.all([launchChromium(), host()]);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
console.log(`${os.cpus()[0].model}, ${os.cpus().length} threads, ${await browser.version()}`);

async function coldStart() {
  const context = await browser.createBrowserContext();
  const prepare = (page) => page.emulateNetworkConditions({ download: 10e6 / 8, upload: 10e6 / 8, latency: 40 });
  const { page } = await Game.open(context, site.address, { viewport: PHONE, prepare });
  const figures = await page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName("first frame");
    const loaded = performance.getEntries().filter((it) => it.transferSize && it.startTime < startTime);
    return { millis: startTime, bytes: loaded.reduce((sum, it) => sum + it.transferSize, 0) };
  });
  await context.close();
  return figures;
}

/** Three taps a second, anywhere on the lower half of the field. A game that ends is begun again. */
async function playRush(game, seconds) {
  for (let tap = 0, end = Date.now() + 1000 * seconds; Date.now() < end; tap++) {
    if ((await game.status()).screen === "over") await game.key("r");
    await game.tap({ x: 30 + ((tap * 137) % 330), y: 420 + ((tap * 89) % 260) });
    await sleep(300);
  }
}

/** Times each frame's script, and notes the time between frames. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.frames_ = [];
  window.requestAnimationFrame = (draw) =>
    request((shown) => {
      const began = performance.now();
      draw(shown);
      if (window.frames_) window.frames_.push({ shown, cost: performance.now() - began });
    });
}

/** Of the tab's own process, with its workers, not counting what it shares with the rest of the browser. */
async function megabytes() {
  const { processInfo } = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  const own = ({ id }) => Number(/RssAnon:\s+(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1000;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(own)));
}

const starts = [];
for (let run = 0; run < 5; run++) starts.push(await coldStart());
console.log(`download before the first frame: ${(starts[0].bytes / 1e6).toFixed(2)} MB`);
console.log(
  `first frame at 10 Mbit/s, median of 5: ${Math.round(
    percentile(
      starts.map(({ millis }) => millis),
      0.5,
    ),
  )} ms`,
);

const prepare = (page) => page.evaluateOnNewDocument(timeFrames);
const game = await Game.open(browser, `${site.address}#rush/5`, { viewport: PHONE, prepare });
await game.on("playing");
await game.page.emulateCPUThrottling(4);
await playRush(game, 10);
await game.page.evaluate(() => (window.frames_ = []));
await playRush(game, 30);
const { frames, ratio } = await game.page.evaluate(() => ({
  frames: window.frames_,
  ratio: document.querySelector("canvas").width / innerWidth,
}));
const gaps = frames.slice(1).map(({ shown }, index) => shown - frames[index].shown);
const both = (values) =>
  `median ${percentile(values, 0.5).toFixed(1)} ms, 95th ${percentile(values, 0.95).toFixed(1)} ms`;
console.log(
  `Rush, CPU throttled 4x, at pixel ratio ${ratio}: work ${both(frames.map(({ cost }) => cost))}; between frames ${both(gaps)}`,
);

await game.page.emulateCPUThrottling(null);
await game.page.goto("about:blank");
await game.page.goto(`${site.address}#daily`);
await game.page.evaluate(() => (window.frames_ = undefined));
await game.on("playing");
await game.page.evaluate(() => (location.hash = "#rush/6"));
await sleep(1000);
if ((await game.status()).screen === "confirm") await game.press("New game");
for (let sixth = 1; sixth <= 6 && minutes > 0; sixth++) {
  await playRush(game, 10 * minutes);
  console.log(`memory after ${(sixth * minutes) / 6} min of Rush: ${await megabytes()} MB`);
}
await browser.close();
site.stop();
