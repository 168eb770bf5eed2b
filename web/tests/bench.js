// The page's figures, in Chromium. Usage: node tests/bench.js start|frames|memory..., after scripts/web --build.

import fs from "node:fs";
import os from "node:os";
import { Game, host, launchChromium, PHONE, sleep } from "./page.js";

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
  window.timed = [];
  window.requestAnimationFrame = (draw) =>
    request((shown) => {
      const began = performance.now();
      draw(shown);
      window.timed.push({ shown, cost: performance.now() - began });
    });
}

/** Of the tab's own process, with its workers, not counting what it shares with the rest of the browser. */
async function megabytes() {
  const { processInfo } = await (await browser.target().createCDPSession()).send("SystemInfo.getProcessInfo");
  const own = ({ id }) => Number(/RssAnon:\s+(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]) / 1000;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === "renderer").map(own)));
}

async function start() {
  const starts = [];
  for (let run = 0; run < 5; run++) starts.push(await coldStart());
  const millis = percentile(
    starts.map((each) => each.millis),
    0.5,
  );
  console.log(`download before the first frame: ${(starts[0].bytes / 1e6).toFixed(2)} MB`);
  console.log(`first frame at 10 Mbit/s, median of 5: ${Math.round(millis)} ms`);
}

async function frames() {
  const prepare = (page) => page.evaluateOnNewDocument(timeFrames);
  const game = await Game.open(browser, `${site.address}#rush/5`, { viewport: PHONE, prepare });
  await game.on("playing");
  await game.page.emulateCPUThrottling(4);
  await playRush(game, 10);
  await game.page.evaluate(() => (window.timed = []));
  await playRush(game, 25);
  const [timed, ratio] = await game.page.evaluate(() => [
    window.timed,
    document.querySelector("canvas").width / innerWidth,
  ]);
  const gaps = timed.slice(1).map(({ shown }, index) => shown - timed[index].shown);
  const both = (all) => `median ${percentile(all, 0.5).toFixed(1)} ms, 95th ${percentile(all, 0.95).toFixed(1)} ms`;
  console.log(`Rush with the CPU throttled 4x, at pixel ratio ${ratio}`);
  console.log(`work: ${both(timed.map(({ cost }) => cost))}; between frames: ${both(gaps)}`);
}

async function memory() {
  const game = await Game.open(browser, `${site.address}#rush/5`, { viewport: PHONE });
  for (let minutes = 5; minutes <= 30; minutes += 5) {
    await playRush(game, 300);
    console.log(`memory after ${minutes} min of Rush: ${await megabytes()} MB`);
  }
}

try {
  for (const name of process.argv.slice(2)) await { start, frames, memory }[name]();
} finally {
  await browser.close();
  site.stop();
}
