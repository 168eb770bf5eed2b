// The canvas: its size in real pixels, and when a frame is drawn on it.

import { type Core, type Drawn, element, type Point } from "./protocol.js";

/** A frame must leave the browser time to show it. */
const SLOW_FRAME_MS = 11;
const FRAMES_JUDGED = 15;
/** Pixels to a CSS pixel, for a game on a device that cannot keep up. */
const LOWER_RATIOS = [2, 1.5, 1];
const LARGEST_SIDE = 7680;

export class Display {
  readonly canvas = element("canvas", HTMLCanvasElement);
  drawn: Drawn | undefined;
  afterFrame: ((drawn: Drawn) => void) | undefined;
  /** Kept, since asking has the browser lay the page out. */
  #css: Point = [this.canvas.clientWidth, this.canvas.clientHeight];
  #device: Point = [0, 0];
  #mostRatio = Infinity;
  #costs: number[] = [];
  #isRequested = false;
  /** A finger that is down has aimed at a pixel, which must stay where it is. */
  #isTouched = false;
  #timer = 0;

  constructor(private readonly core: Core) {
    const context = this.canvas.getContext("2d", { alpha: false });
    core.on({
      pixels([x, y, width, height], bytes) {
        const colors = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
        context?.putImageData(new ImageData(colors, width, height), x, y);
      },
      drawn: (drawn) => (this.drawn = drawn),
      wake: () => this.request(),
    });
    // Only the first of these has the exact size, and only the second comes in every browser.
    new ResizeObserver(([entry]) => {
      const exact = (entry?.devicePixelContentBoxSize as ResizeObserverSize[] | undefined)?.[0];
      this.#css = [this.canvas.clientWidth, this.canvas.clientHeight];
      this.#device = exact ? [exact.inlineSize, exact.blockSize] : [0, 0];
      if (this.drawn) this.draw();
    }).observe(this.canvas);
    addEventListener("pointerdown", () => (this.#isTouched = true), { capture: true });
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (this.#isTouched = false));
    addEventListener("resize", () => this.request());
    // A phone drops the pixels of a tab in the background, and only a new size has them all drawn again.
    this.canvas.addEventListener("contextrestored", () => {
      core.call({ event: { frame: [this.canvas.width - 1, this.canvas.height] } });
      this.request();
    });
  }

  request() {
    if (this.#isRequested || !this.drawn) return;
    this.#isRequested = true;
    requestAnimationFrame(() => {
      this.#isRequested = false;
      this.draw();
    });
  }

  draw() {
    const [began, size] = [performance.now(), this.#size()];
    const isResized = this.canvas.width !== size[0] || this.canvas.height !== size[1];
    if (isResized) [this.canvas.width, this.canvas.height] = size;
    this.core.call({ event: { frame: size } });
    if (!this.drawn) return;
    clearTimeout(this.#timer);
    const { nextFrame, showsGame } = this.drawn;
    if (nextFrame === 0) this.request();
    else if (nextFrame !== null && !document.hidden) this.#timer = setTimeout(() => this.request(), nextFrame);
    if (showsGame && nextFrame === 0 && !isResized) this.#judge(performance.now() - began);
    this.afterFrame?.(this.drawn);
  }

  /** The pixel under a place on the page. */
  pixelAt({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) * this.canvas.width) / width),
      Math.floor(((clientY - top) * this.canvas.height) / height),
    ];
  }

  #size(): Point {
    const ratio = Math.min(devicePixelRatio, this.drawn?.showsGame ? this.#mostRatio : Infinity);
    const side = (css: number, exact: number) => {
      const pixels = Math.abs(exact - css * ratio) <= ratio ? exact : Math.round(css * ratio);
      return Math.min(Math.max(pixels, 64), LARGEST_SIDE);
    };
    return [side(this.#css[0], this.#device[0]), side(this.#css[1], this.#device[1])];
  }

  /** The resolution gives way before the frame rate does. */
  #judge(cost: number) {
    if (this.#costs.push(cost) < FRAMES_JUDGED || this.#isTouched) return;
    const ratio = Math.min(devicePixelRatio, this.#mostRatio);
    const isSlow = this.#costs.filter((each) => each > SLOW_FRAME_MS).length >= this.#costs.length / 5;
    if (isSlow) this.#mostRatio = LOWER_RATIOS.find((lower) => lower < ratio) ?? ratio;
    this.#costs = [];
    if (isSlow && this.#mostRatio < ratio) this.draw();
  }
}
