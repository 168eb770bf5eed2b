// What the script and the Rust module say to each other. `src/web` has the other side of each type.

export type Point = [x: number, y: number];
export type Rect = [x: number, y: number, width: number, height: number];

export type Call =
  | { start: { languages: readonly string[]; address: string; entropy: number } }
  | { event: GameEvent }
  | { storage: "forget" | { tabs: string[] } | { blob: { name: string; written: number } } }
  | "runJobs"
  | "search"
  | { reply: number }
  | { sound: SoundCall };

export type SoundCall = "moreMusic" | { clip: string } | { play: unknown } | { mood: unknown };

export type GameEvent =
  | "outline"
  | "leftUp"
  | "rightDown"
  | "pointerLeft"
  | "back"
  | "edited"
  | "notStored"
  | { frame: Point }
  | { pointerMove: Point }
  | { leftDown: Point }
  | { focus: Point }
  | { wheel: number }
  | { touch: [finger: number, stage: "Down" | "Move" | "Up", ...Point] }
  | { key: Record<"key" | "code", string> & Record<"ctrl" | "alt" | "shift" | "repeat" | "down", boolean> }
  | { pads: { index: number; name: string; buttons: number; stick: Point }[] }
  | { typed: string }
  | { hidden: boolean }
  | { attended: boolean }
  | { fullscreen: boolean }
  | { prefers: { reducedMotion: boolean; contrast: boolean } }
  | { link: string }
  | { dropped: string }
  | { fetched: string }
  | { notFetched: string }
  | { copied: boolean };

export interface Drawn {
  nextFrame: number | null;
  screen: string;
  score: number | null;
  showsGame: boolean;
  showsPointer: boolean;
  isFullscreen: boolean;
}

export interface Part {
  role: "button" | "slider" | "tab" | "block";
  name: string;
  rect: Rect;
  hasFocus: boolean;
}

export interface Outline {
  language: string;
  parts: Part[];
  lines: string[];
  news: string | null;
  typed: { text: string; isSelected: boolean; rect: Rect } | null;
}

/** What each message of the module carries. */
export interface Messages {
  pixels: Rect;
  drawn: Drawn;
  outline: Outline;
  wake: undefined;
  jobDue: number;
  search: number;
  cancel: number;
  reply: boolean;
  write: string;
  remove: string;
  fetch: string;
  download: string;
  pickFile: undefined;
  edit: { title: string; save: string; cancel: string };
  share: string;
  sound: SoundCall;
  volume: { gain: number; hasMusic: boolean };
  voice: number;
  music: { isSounding: boolean };
  rumble: { pad: number; strength: number; millis: number };
  crashed: string;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** A handler must not call the module, and must copy any bytes that it keeps. */
export type Handlers = { [Name in keyof Messages]?: (value: Messages[Name], bytes: Bytes) => void };

export interface Core {
  call(call: Call, bytes?: Bytes): void;
  on(handlers: Handlers): void;
}

/** Tells the game of an event, and has the next frame show it. */
export type Tell = (event: GameEvent, bytes?: Bytes) => void;

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(jsonLength: number): void;
}

export async function instantiate(module: WebAssembly.Module): Promise<Core> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const handlers: Record<string, ((value: unknown, bytes: Bytes) => void) | undefined> = {};
  const view = (start: number, length: number) => new Uint8Array(wasm.memory.buffer, start >>> 0, length);
  const page = {
    deliver(json: number, jsonLength: number, start: number, length: number) {
      const message = JSON.parse(decoder.decode(view(json, jsonLength))) as string | Record<string, unknown>;
      const entries: [string, unknown][] =
        typeof message === "string" ? [[message, undefined]] : Object.entries(message);
      for (const [name, value] of entries) handlers[name]?.(value, view(start, length));
    },
    steady_millis: () => performance.now(),
    local_millis: () => Date.now() - 60_000 * new Date().getTimezoneOffset(),
  };
  const wasm = (await WebAssembly.instantiate(module, { page })).exports as unknown as Exports;
  // Half of an emoji, as a phone's keyboard can leave it, is no text to Rust.
  const whole = (_: string, value: unknown) =>
    typeof value === "string" ? decoder.decode(encoder.encode(value)) : value;
  let isInCall = false;
  return {
    on: (more) => Object.assign(handlers, more),
    call(call, bytes = new Uint8Array()) {
      // A call that trapped has left the module in no state for another.
      if (isInCall) return;
      isInCall = true;
      const json = encoder.encode(JSON.stringify(call, whole));
      const inbox = view(wasm.reserve(json.length + bytes.length), json.length + bytes.length);
      inbox.set(json);
      inbox.set(bytes, json.length);
      wasm.call(json.length);
      isInCall = false;
    },
  };
}

/** A file that the page comes with. Each version has a folder of its own, so two never mix. */
export async function fetchOwn(name: string): Promise<Bytes> {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${String(response.status)}`);
  return new Uint8Array(await response.arrayBuffer());
}

export function element<T extends Element>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}
