// The page, played in Chromium and briefly in Firefox. scripts/test builds it and the desktop program first.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { built, desktop, Game, host, launchChromium, launchFirefox, PHONE, scratch, sleep } from "./page.js";

const [browser, site] = await Promise.all([launchChromium(), host()]);
after(() => Promise.all([browser.close(), site.stop()]));

/** Each test is a visitor of its own, who must meet no error and ask no other host for anything. */
function visit(name, body) {
  test(name, { timeout: 120_000 }, async () => {
    const context = await browser.createBrowserContext();
    const [games, foreign] = [[], []];
    const open = async (link = "", { address = site.address, prepare, ...options } = {}) => {
      const watch = (page) => {
        page.on(
          "request",
          (it) => it.url().replace("blob:", "").startsWith(new URL(address).origin) || foreign.push(it.url()),
        );
        return prepare?.(page);
      };
      games.push(await Game.open(context, address + link, { ...options, prepare: watch }));
      return games.at(-1);
    };
    try {
      await body(open, context);
      assert.deepEqual([games.flatMap((game) => game.errors), foreign], [[], []]);
    } finally {
      await context.close();
    }
  });
}

/** The desktop's best line for a board that `deal` prints. */
function solution(...deal) {
  const board = path.join(scratch(), "board.txt");
  fs.writeFileSync(board, desktop("deal", ...deal));
  return JSON.parse(desktop("solve", board, "--positions", "300000", "--threads", "1", "--json"));
}

const verified = (game) => Number(/^Score (-?\d+) confirmed/.exec(desktop("verify", game))[1]);

const SEVENTY_SEVEN = solution("--seed", "77");

async function play(game, moves) {
  await game.on("playing");
  const cell = await game.cells();
  for (const [column, row] of moves) await game.tap(cell(column, row));
  return cell;
}

/** Has Share keep its text in `window.shared`. */
const catchShares = (page) =>
  page.evaluateOnNewDocument(() => {
    navigator.clipboard.writeText = async (text) => (window.shared = text);
    navigator.share = async ({ text }) => (window.shared = text);
  });

async function share(game, name) {
  await sleep(1500);
  await game.press("Share");
  if (name) {
    await game.on("nameentry");
    await game.page.keyboard.type(name);
    await game.key("Enter");
  }
  await game.until(() => window.shared);
  return game.page.evaluate(() => window.shared);
}

visit("a game by mouse is shared, verifies on the desktop, and is taken on by a friend", async (open) => {
  const [game, name] = [await open("#classic/77", { prepare: catchShares }), "<img src=x>&amp;"];
  await play(game, SEVENTY_SEVEN.moves);
  await game.on("over");
  await game.scores(SEVENTY_SEVEN.score);
  const message = await share(game, name);
  assert.equal(verified(message), SEVENTY_SEVEN.score);

  const friend = await open(message.slice(message.indexOf("#c/")));
  await friend.on("playing");
  await friend.says(`${name}’s game`);
  assert.equal(await friend.page.$("img[src=x]"), null);
  await play(friend, SEVENTY_SEVEN.moves);
  await friend.says(`A tie with ${name}`);
});

visit("a daily by touch gets a name from the phone's keyboard, and the desktop's medal target", async (open) => {
  const { moves, score } = solution("--daily", "2026-03-14");
  const game = await open("#daily/2026-03-14", { viewport: PHONE, prepare: catchShares });
  await play(game, moves);
  await game.scores(score);
  await game.says("of the coach's");
  await sleep(1500);
  await game.press("Continue");
  await game.on("nameentry");
  await game.page.keyboard.sendCharacter("Zoë 山");
  await game.press("Done");
  await game.find("1, Zoë 山, ");
  assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

visit("a puzzle is solved by keys alone, and another as a screen reader would", async (open) => {
  const game = await open();
  await game.key("Enter");
  await game.on("playing");
  while ((await game.status()).screen === "playing") {
    await game.key("h");
    await sleep(400);
    await game.key("Enter");
  }
  await game.on("over");

  const reader = await open("#puzzle/fall-1");
  const click = (pattern) =>
    reader.page.$$eval(
      "#controls > *",
      (all, it) => all.find((each) => new RegExp(it).test(each.ariaLabel))?.click(),
      pattern,
    );
  await reader.on("playing");
  await sleep(500);
  await click("group of [2-9]");
  await reader.until((status) => /Score: \d+\. Blocks: \d+/.test(status.textContent));
  await reader.find("Take back");
  assert.ok((await reader.controls()).every(({ role, name }) => role && name));
});

visit("Rush is played to its end, pauses when hidden, and Back does not leave it", async (open) => {
  const game = await open("#rush/5", { viewport: PHONE, prepare: catchShares });
  await game.on("playing");
  for (let x = 40; x < 390; x += 40) await game.tap({ x, y: 660 });
  await game.page.evaluate(() => history.back());
  await game.on("paused");
  await game.press("Continue");
  await game.on("playing");

  await open();
  await game.on("paused");
  await game.page.bringToFront();
  await game.press("Continue");
  await game.on("playing");
  for (let row = 0; row < 20; row++) await game.page.keyboard.press("f");
  await game.on("over");
  const message = await share(game, "Ann");
  assert.equal(verified(message), (await game.status()).score);
});

visit("a reload loses nothing, offline too, and a link asks before it replaces the game", async (open) => {
  const own = await host();
  const game = await open("#classic/77", { address: own.address });
  await play(game, SEVENTY_SEVEN.moves.slice(0, -1));
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  await sleep(1000);
  const { score } = await game.status();
  own.stop();
  await game.reload();
  await game.page.evaluate(() => (location.hash = "#classic/78"));
  await game.on("confirm");
  await game.press("Cancel");
  await game.press("Continue");
  await game.on("playing");
  await game.scores(score);
  assert.ok(score > 0);
});

visit("two tabs each keep their score", async (open) => {
  const tabs = [await open("#classic/77"), await open("#classic/77")];
  for (const [index, game] of tabs.entries()) {
    await game.page.bringToFront();
    await play(game, SEVENTY_SEVEN.moves);
    await game.on("over");
    await sleep(1500);
    await game.press("Continue");
    await game.on("nameentry");
    await game.page.keyboard.type(`Tab ${index}`);
  }
  for (const game of tabs) {
    await game.page.bringToFront();
    await game.key("Enter");
    await game.on("mode");
  }
  await sleep(1000);
  const third = await open();
  await third.press("Classic");
  await third.find("1, Tab 0");
  await third.find("2, Tab 1");
});

visit("a new version waits for the next visit, and replaces every file", async (open) => {
  let folder = built;
  const own = await host(() => folder);
  const game = await open("", { address: own.address });
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const old = fs.readdirSync(built).find((name) => name.startsWith("v-"));
  fs.cpSync(built, (folder = scratch()), { recursive: true });
  fs.renameSync(path.join(folder, old), path.join(folder, "v-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => path.join(folder, name))) {
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replaceAll(old, "v-next"));
  }
  const versions = () =>
    game.page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /v-\w+/.exec(name) ?? [])),
    ]);
  await game.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await game.page.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting, { polling: 100 });
  assert.deepEqual(await versions(), [old]);
  await game.page.reload();
  await game.page.waitForSelector("script[src^=v-next]");
  await game.on("menu");
  assert.deepEqual(await versions(), ["v-next"]);
  own.stop();
});

visit("the desktop's replay opens from the picker, and goes out again as a download", async (open, context) => {
  const replay = path.join(import.meta.dirname, "../../tests/golden/dated.popfall");
  const link = desktop("share", replay).trim();
  const game = await open(link.slice(link.indexOf("#")));
  await game.says(`Score to beat: ${verified(replay).toLocaleString("en")}`);
  await (await game.page.$("#picker")).uploadFile(replay);
  await game.on("replay");

  const downloadPath = scratch();
  await context.setDownloadBehavior({ policy: "allow", downloadPath });
  const player = await open("#classic/77");
  await play(player, SEVENTY_SEVEN.moves);
  await sleep(1500);
  for (const name of ["Continue", "Done", "1, ", "Download"]) await player.press(name);
  while (!fs.readdirSync(downloadPath).some((name) => name.endsWith(".popfall"))) await sleep(100);
  const [file] = fs.readdirSync(downloadPath);
  assert.equal(verified(path.join(downloadPath, file)), SEVENTY_SEVEN.score);
});

visit("progress comes in from the picker, is kept, and goes out to the desktop", async (open, context) => {
  const downloadPath = scratch();
  await context.setDownloadBehavior({ policy: "allow", downloadPath });
  const golden = path.join(import.meta.dirname, "../../tests/golden/export.popfall");
  const game = await open();
  for (const name of ["Settings", "Transfer"]) await game.press(name);
  const [picker] = await Promise.all([game.page.waitForFileChooser(), game.press("Import progress")]);
  await picker.accept([golden]);
  await game.says("players +2");
  await sleep(1000);
  await game.reload();
  for (const name of ["Settings", "Transfer", "Export progress"]) await game.press(name);
  while (!fs.readdirSync(downloadPath).some((name) => name.endsWith(".popfall"))) await sleep(100);
  assert.equal(desktop("import", path.join(downloadPath, fs.readdirSync(downloadPath)[0])), desktop("import", golden));
});

visit("the config is edited as text, and kept", async (open) => {
  const game = await open();
  for (const name of ["Settings", "Files", "Open the config file"]) await game.press(name);
  await game.page.$eval("dialog[open] textarea", (area) => (area.value = '[look]\nlanguage = "de"\n'));
  await game.page.click("button[value=save]");
  await game.find("Zurück");
  await sleep(500);
  await game.reload();
  await game.find("Einstellungen");
});

visit("it starts in the browser's language, with that language's font", async (open) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "languages", { value: ["ja-JP"] }));
  await (await open("", { prepare })).find("設定");
});

visit("a link that is cut short says so", async (open) => {
  const link = desktop("share", path.join(import.meta.dirname, "../../tests/golden/dated.popfall")).trim();
  const game = await open(link.slice(link.indexOf("#"), -3));
  await game.says("cut short");
  assert.equal((await game.status()).screen, "menu");
});

for (const [fault, prepare] of Object.entries({
  refused: (page) => page.evaluateOnNewDocument(() => Object.defineProperty(window, "indexedDB", { value: undefined })),
  async full(page) {
    await page.goto(`${site.address}licenses.txt`);
    const session = await page.createCDPSession();
    await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.address).origin, quotaSize: 1 });
  },
})) {
  visit(`with storage ${fault} it says so, and plays on`, async (open) => {
    const game = await open("#classic/77", { prepare });
    await play(game, SEVENTY_SEVEN.moves.slice(0, 1));
    await game.says("not keeping your progress");
    await game.press("Take back");
    await game.says("Blocks: 96");
  });
}

visit("with no wasm, or a failed download, the page says what is wrong", async (open) => {
  const alert = (game) => game.page.$eval("[role=alert]", (it) => it.textContent);
  const old = await open("", { prepare: (page) => page.evaluateOnNewDocument(() => delete window.WebAssembly) });
  assert.match(await alert(old), /cannot run Popfall/);
  const broken = scratch();
  fs.cpSync(built, broken, { recursive: true, filter: (file) => !file.endsWith(".xz") });
  const own = await host(() => broken);
  assert.match(await alert(await open("", { address: own.address })), /could not be downloaded/);
  own.stop();
});

test("a game is played and kept in Firefox", { timeout: 120_000 }, async () => {
  const firefox = await launchFirefox();
  try {
    const game = await Game.open(firefox, `${site.address}#classic/77`);
    await play(game, SEVENTY_SEVEN.moves);
    await game.scores(SEVENTY_SEVEN.score);
    await game.says("coach");
    await sleep(1000);
    await game.reload();
    await game.press("Classic");
    await game.find("1, ");
    assert.deepEqual(game.errors, []);
  } finally {
    await firefox.close();
  }
});
