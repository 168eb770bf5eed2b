// Drives the built page in a real browser, as a player would.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { serve } from "../serve.js";

const target = process.env.CARGO_TARGET_DIR ?? path.join(import.meta.dirname, "../../target");
export const built = path.join(target, "web");

export const PHONE = { width: 390, height: 844, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 800, height: 600 };

export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));
export const scratch = () => fs.mkdtempSync(path.join(os.tmpdir(), "popfall-page-"));

function onPath(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
}

export function launchChromium() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: onPath("chromium", "chromium-browser", "google-chrome"), args });
}

export function launchFirefox() {
  return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox") });
}

/** In a folder of the host, as GitHub Pages has it. */
export async function host(folder = () => built) {
  const server = await serve(folder, 0, "/games/popfall/");
  const stop = () => server.close().closeAllConnections();
  return { address: `http://localhost:${server.address().port}/games/popfall/`, stop };
}

/** Runs the desktop's command line, with a data folder of its own. */
export function desktop(...args) {
  const program = path.join(target, "debug", "popfall");
  return execFileSync(program, ["--data-dir", scratch(), ...args], { encoding: "utf8" });
}

/** Longer than a double click, which the game ignores across screens. */
const BETWEEN_PRESSES_MS = 450;

export class Game {
  errors = [];

  /** `prepare` is given the tab before the page loads. */
  static async open(context, address, { viewport = DESKTOP, prepare } = {}) {
    const game = Object.assign(new Game(), { page: await context.newPage(), isTouch: viewport.hasTouch });
    game.page.on("pageerror", (error) => game.errors.push(error.message));
    await game.page.setViewport(viewport);
    await prepare?.(game.page);
    await game.page.goto(address);
    await game.until((status) => status.dataset.screen !== "loading");
    return game;
  }

  async until(test, ...args) {
    const status = await this.page.$("[role=status]");
    await this.page.waitForFunction(test, { polling: 30, timeout: 40_000 }, status, ...args).catch(async (error) => {
      const names = (await this.controls()).slice(0, 30).map(({ name }) => name);
      throw new Error(
        `waited for ${test} ${args} on ${JSON.stringify(await this.status())} ${names.join("|")} ${this.errors}`,
        {
          cause: error,
        },
      );
    });
  }

  on = (screen) => this.until((status, wanted) => status.dataset.screen === wanted, screen);
  says = (words) => this.until((status, wanted) => status.textContent.includes(wanted), words);
  scores = (score) => this.until((status, wanted) => status.dataset.score === String(wanted), score);

  status() {
    return this.page.$eval("[role=status]", ({ dataset, textContent }) => ({
      screen: dataset.screen,
      score: Number(dataset.score),
      text: textContent,
    }));
  }

  controls() {
    return this.page.$$eval("#controls > *", (all) =>
      all.map((each) => {
        const { x, y, width, height } = each.getBoundingClientRect();
        return { role: each.role, name: each.ariaLabel, x: x + width / 2, y: y + height / 2, width, height };
      }),
    );
  }

  async find(name) {
    await this.until(
      (_, start) => [...document.querySelectorAll("#controls > *")].some((each) => each.ariaLabel.startsWith(start)),
      name,
    );
    return (await this.controls()).find((control) => control.name.startsWith(name));
  }

  tap({ x, y }) {
    return this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** The first control whose name starts so. */
  async press(name) {
    await sleep(BETWEEN_PRESSES_MS);
    await this.tap(await this.find(name));
  }

  async key(key) {
    await sleep(BETWEEN_PRESSES_MS);
    await this.page.keyboard.press(key);
  }

  /** Where each cell is, on a board that is still full. Columns and rows count from 0 at the bottom left. */
  async cells() {
    await this.find("Color ");
    const { x, y, width } = (await this.controls()).find(({ name }) => name.endsWith("column 1, row 1"));
    return (column, row) => ({ x: x + column * width, y: y - row * width });
  }

  async reload() {
    await this.page.reload();
    await this.on("menu");
  }
}
