// The mouse, fingers, keys and gamepads.

import type { Display } from "./display.js";
import { type Core, element, type GameEvent, type Point, type Tell } from "./protocol.js";

/** The pixels that a touchpad scrolls for one notch of a wheel. */
const NOTCH = 50;
/** In a text field, all other keys are the field's. */
const KEYS_WHILE_TYPING = ["Enter", "Escape", "Tab", "ArrowUp", "ArrowDown"];

/** `press` is like `tell`, but draws at once: a browser shares, fills the screen or shows a keyboard only during a press. */
export function followInput(core: Core, display: Display, tell: Tell, press: Tell) {
  const stage = element("main", HTMLElement);
  const touch = (
    event: PointerEvent,
    phase: "Down" | "Move" | "Up",
    at: Point = display.pixelAt(event),
  ): GameEvent => ({
    touch: [event.pointerId, phase, ...at],
  });
  const isFinger = (event: PointerEvent) => event.pointerType === "touch";
  const isInField = (event: Event) => event.target instanceof HTMLInputElement;

  stage.addEventListener("pointerdown", (event) => {
    if (isInField(event)) return;
    // The control under it may be gone before it is lifted.
    stage.setPointerCapture(event.pointerId);
    if (isFinger(event)) tell(touch(event, "Down"));
    else if (event.button === 0) press({ leftDown: display.pixelAt(event) });
    else if (event.button === 2) press("rightDown");
  });
  stage.addEventListener("pointermove", (event) =>
    tell(isFinger(event) ? touch(event, "Move") : { pointerMove: display.pixelAt(event) }),
  );
  stage.addEventListener("pointerup", (event) => (isFinger(event) ? press(touch(event, "Up")) : tell("leftUp")));
  stage.addEventListener("pointercancel", (event) => tell(touch(event, "Up", [-9999, -9999])));
  stage.addEventListener("pointerleave", () => tell("pointerLeft"));
  // The game decides what has the focus.
  for (const type of ["contextmenu", "mousedown"]) {
    stage.addEventListener(type, (event) => isInField(event) || event.preventDefault());
  }

  let scrolled = 0;
  const roll = (event: WheelEvent) => {
    if (event.ctrlKey) return;
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * Math.sign(event.deltaY);
    if (Math.abs(scrolled) < NOTCH) return;
    tell({ wheel: Math.sign(scrolled) });
    scrolled = 0;
  };
  stage.addEventListener("wheel", roll, { passive: true });

  for (const type of ["keydown", "keyup"] as const) {
    addEventListener(type, (event) => {
      const { key, code, altKey: alt, shiftKey: shift, repeat } = event;
      const [ctrl, down] = [event.ctrlKey || event.metaKey, type === "keydown"];
      const isTyping = event.isComposing || (isInField(event) && !KEYS_WHILE_TYPING.includes(key));
      if (document.querySelector("dialog[open]") || (isTyping && down)) return;
      // The browser keeps its own shortcuts, and with them the way out of the page.
      const isBrowsers = (ctrl && !/^[zy]$/i.test(key)) || (alt && key !== "Enter") || /^F(5|6|12)$/.test(key);
      if (isBrowsers && down) return;
      event.preventDefault();
      (down && !repeat ? press : tell)({ key: { key, code, ctrl, alt, shift, repeat, down } });
    });
  }

  followPads(core, tell);
}

function followPads(core: Core, tell: Tell) {
  const pads = () => navigator.getGamepads().filter((pad) => pad !== null);
  let [last, isPolling] = ["[]", false];
  function poll() {
    const states = pads().map(({ index, id, buttons, axes }) => ({
      index,
      name: id,
      buttons: buttons.slice(0, 16).reduce((bits, button, place) => bits | (Number(button.pressed) << place), 0),
      stick: [0, 1].map((axis) => Math.round(10 * (axes[axis] ?? 0)) / 10) as Point,
    }));
    if (last !== (last = JSON.stringify(states))) tell({ pads: states });
    isPolling = states.length > 0;
    if (isPolling) requestAnimationFrame(poll);
  }
  addEventListener("gamepadconnected", () => isPolling || poll());
  core.on({
    rumble({ pad, strength, millis }) {
      const actuator = pads().find(({ index }) => index === pad)?.vibrationActuator;
      const effect = { duration: millis, strongMagnitude: strength / 200, weakMagnitude: strength / 100 };
      actuator?.playEffect("dual-rumble", effect).catch(() => undefined);
    },
  });
}
