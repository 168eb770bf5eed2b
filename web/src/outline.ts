// Unseen elements over the canvas, for screen readers and for a phone's own keyboard.

import type { Display } from "./display.js";
import {
  type Core,
  type Drawn,
  element,
  type Outline,
  type Part,
  type Point,
  type Rect,
  type Tell,
} from "./protocol.js";

const REFRESH_MS = 250;
/** A shorter line is a figure, which means nothing without its caption. */
const SHORTEST_NEWS = 20;

/** Returns what to call after each frame. */
export function describeScreen(core: Core, display: Display, tell: Tell, press: Tell): (drawn: Drawn) => void {
  const status = element("[role=status]", HTMLElement);
  const [controls, words] = [element("#controls", HTMLElement), element("#words", HTMLElement)];
  const field = element("#field", HTMLInputElement);
  let outline: Outline | undefined;
  let [timer, isComposing, isFollowing] = [0, false, false];

  const partAt = (target: EventTarget | null) =>
    outline?.parts[[...controls.children].findIndex((each) => each === target)];
  const middle = ([x, y, width, height]: Rect): Point => [x + (width >> 1), y + (height >> 1)];

  function place(target: HTMLElement, [x, y, width, height]: Rect) {
    const [across, down] = [100 / display.canvas.width, 100 / display.canvas.height];
    const [left, top, wide, tall] = [x * across, y * down, width * across, height * down].map(
      (share) => `${share.toFixed(2)}%`,
    );
    Object.assign(target.style, { left, top, width: wide, height: tall });
  }

  function show(part: Part, index: number) {
    const target = (controls.children[index] ?? controls.appendChild(document.createElement("div"))) as HTMLElement;
    const isSlider = part.role === "slider";
    target.role = part.role === "block" ? "button" : part.role;
    target.ariaLabel = part.name;
    target.ariaValueText = isSlider ? part.name : null;
    target.ariaValueNow = isSlider ? (/\d+/.exec(part.name)?.[0] ?? "0") : null;
    target.tabIndex = -1;
    place(target, part.rect);
  }

  function showField({ typed, lines }: Outline, isNumber: boolean) {
    const wasHidden = field.hidden;
    field.hidden = !typed;
    if (!typed) return;
    place(field, typed.rect);
    field.ariaLabel = lines.slice(0, 2).join(" ");
    field.inputMode = isNumber ? "numeric" : "text";
    if (!isComposing && field.value !== typed.text) field.value = typed.text;
    if (wasHidden) field.focus({ preventScroll: true });
    if (typed.isSelected && !isComposing && document.activeElement === field) field.select();
  }

  function refresh(isNewScreen: boolean) {
    const before = outline;
    clearTimeout(timer);
    timer = 0;
    core.call({ event: "outline" });
    if (!outline || (!isNewScreen && JSON.stringify(outline) === JSON.stringify(before))) return;
    const { language, parts, lines, news, typed } = outline;
    document.documentElement.lang = language;
    if (JSON.stringify(parts) !== JSON.stringify(before?.parts)) parts.forEach(show);
    while (controls.children.length > parts.length) controls.lastChild?.remove();
    showField(outline, status.dataset.screen === "numberentry");
    const focused = controls.children[parts.findIndex((part) => part.hasFocus)];
    isFollowing = true;
    if (focused instanceof HTMLElement && !typed) focused.focus({ preventScroll: true });
    isFollowing = false;
    words.textContent = lines.join(" · ");
    const fresh = isNewScreen
      ? lines
      : lines.filter((line) => line.length >= SHORTEST_NEWS && !before?.lines.includes(line));
    const said = new Set([...(news ? [news] : []), ...fresh]);
    if (fresh.length > 0 || (news && news !== before?.news)) status.textContent = [...said].join(" · ");
  }

  core.on({ outline: (latest) => (outline = latest) });
  // A screen reader clicks with no pointer. The clicks of a pointer go to the stage, which has captured it.
  controls.addEventListener("click", (event) => {
    const part = partAt(event.target);
    if (!part || (event instanceof PointerEvent && event.detail > 0 && event.pointerType !== "")) return;
    tell({ touch: [0, "Down", ...middle(part.rect)] });
    press({ touch: [0, "Up", ...middle(part.rect)] });
  });
  controls.addEventListener("focusin", ({ target }) => {
    const part = partAt(target);
    if (part && !isFollowing) tell({ focus: middle(part.rect) });
  });
  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => (isComposing = false));
  field.addEventListener("input", () => {
    press({ typed: field.value });
    refresh(false);
  });

  return ({ screen, score }) => {
    if (score !== null && status.dataset.score !== String(score)) status.dataset.score = String(score);
    if (status.dataset.screen !== screen) {
      status.dataset.screen = screen;
      refresh(true);
    } else if (timer === 0 && !document.hidden) timer = setTimeout(() => refresh(false), REFRESH_MS);
  };
}
