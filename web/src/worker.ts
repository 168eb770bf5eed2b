// Searches, or makes sound, with an instance of the module of its own.

import { type Bytes, type Call, type Core, instantiate } from "./protocol.js";

export type ToWorker = { module: WebAssembly.Module } | { call: Call; bytes?: Bytes };

export type Stereo = [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

export type FromWorker =
  { reply: Bytes; isLast: boolean } | { voice: Stereo; gain: number } | { music: Stereo; isSounding: boolean };

function stereo(bytes: Bytes): Stereo {
  const samples = new Int16Array(bytes.slice().buffer);
  const side = (first: number) =>
    new Float32Array(samples.length / 2).map((_, at) => (samples[2 * at + first] ?? 0) / 32768);
  return [side(0), side(1)];
}

async function start(module: WebAssembly.Module): Promise<Core> {
  const core = await instantiate(module);
  const post: (message: FromWorker) => void = postMessage.bind(self);
  core.on({
    reply: (isLast, bytes) => post({ reply: bytes.slice(), isLast }),
    voice: (gain, bytes) => post({ voice: stereo(bytes), gain }),
    music: ({ isSounding }, bytes) => post({ music: stereo(bytes), isSounding }),
  });
  return core;
}

let started: Promise<Core> | undefined;

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) started = start(data.module);
  else started?.then((core) => core.call(data.call, data.bytes)).catch(reportError);
});
