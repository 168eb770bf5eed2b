// Plays the samples that a worker makes. Nothing is fetched or started before the first press.

import { type Core, fetchOwn, type SoundCall } from "./protocol.js";
import { type Helper, startWorker } from "./searches.js";
import type { FromWorker, Stereo } from "./worker.js";

const RATE = 48_000;
/** Music is scheduled this many seconds ahead, to outlast a slow frame. */
const AHEAD = 0.4;

export function playSound(core: Core, module: WebAssembly.Module, names: string[]) {
  let device: { context: AudioContext; output: GainNode; mixer: Helper } | undefined;
  let volume = { gain: 0, hasMusic: false };
  let mood: SoundCall | undefined;
  let [musicUntil, isSounding, isAsked] = [0, false, false];

  function open() {
    const context = new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
    const [output, mixer] = [new GainNode(context, { gain: volume.gain }), startWorker(module)];
    output.connect(context.destination);
    context.onstatechange = askForMusic;
    mixer.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("voice" in data) schedule(data.voice, 0, data.gain);
      if (!("music" in data)) return;
      musicUntil = Math.max(musicUntil, context.currentTime + 0.02);
      schedule(data.music, musicUntil, 1);
      musicUntil += data.music[0].length / RATE;
      isSounding = data.isSounding;
      setTimeout(() => ((isAsked = false), askForMusic()), 1000 * (musicUntil - context.currentTime - AHEAD));
    };
    if (mood) mixer.post({ call: { sound: mood } });
    for (const clip of names) {
      // A sound that cannot be fetched is only not heard.
      fetchOwn(`sounds/${clip}.pcm`).then(
        (bytes) => mixer.post({ call: { sound: { clip } }, bytes }),
        () => undefined,
      );
    }
    return { context, output, mixer };
  }

  function schedule(sides: Stereo, when: number, gain: number) {
    if (!device || sides[0].length === 0) return;
    const buffer = new AudioBuffer({ length: sides[0].length, numberOfChannels: 2, sampleRate: RATE });
    sides.forEach((side, channel) => buffer.copyToChannel(side, channel));
    const source = new AudioBufferSourceNode(device.context, { buffer });
    source.connect(new GainNode(device.context, { gain })).connect(device.output);
    // On a whole sample, so that blocks of music meet without a click.
    source.start(Math.round(when * RATE) / RATE);
  }

  function askForMusic() {
    if (isAsked || device?.context.state !== "running" || !(volume.hasMusic || isSounding)) return;
    isAsked = true;
    device.mixer.post({ call: { sound: "moreMusic" } });
  }

  function follow() {
    if (!device) return;
    device.output.gain.setTargetAtTime(volume.gain, device.context.currentTime, 0.01);
    (volume.gain > 0 ? device.context.resume() : device.context.suspend()).catch(() => undefined);
    askForMusic();
  }

  core.on({
    volume: (wanted) => ((volume = wanted), follow()),
    sound(call) {
      if (typeof call === "object" && "mood" in call) mood = call;
      if (call === mood || volume.gain > 0) device?.mixer.post({ call: { sound: call } });
    },
  });
  // A browser lets a page make sound only after one of these.
  for (const type of ["pointerup", "keydown", "touchend"]) {
    addEventListener(type, () => {
      if (volume.gain > 0 && "AudioContext" in window) device ??= open();
      if (device?.context.state !== "running") follow();
    });
  }
}
