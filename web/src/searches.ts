// Gives each search a worker, so that none costs a frame.

import type { Bytes, Core } from "./protocol.js";
import type { FromWorker, ToWorker } from "./worker.js";

/** Most searches end sooner than a new worker would start. */
const CANCEL_GRACE_MS = 60;
/** A worker never gives memory back, so one that is not needed is ended. */
const IDLE_MS = 20_000;

export interface Helper {
  post(message: ToWorker): void;
  worker: Worker;
}

export function startWorker(module: WebAssembly.Module): Helper {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const helper: Helper = { worker, post: (message) => worker.postMessage(message) };
  helper.post({ module });
  return helper;
}

export function runSearches(core: Core, module: WebAssembly.Module) {
  const running = new Map<number, { helper: Helper; request: Bytes }>();
  let idle: Helper | undefined;
  let idleTimer = 0;

  function start(id: number, request: Bytes) {
    const helper = idle ?? startWorker(module);
    idle = undefined;
    running.set(id, { helper, request });
    helper.worker.onerror = () => abandon(id);
    helper.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (!("reply" in data) || !running.has(id)) return;
      if (data.isLast) {
        running.delete(id);
        rest(helper);
      }
      core.call({ reply: id }, data.reply);
    };
    if (!document.hidden) helper.post({ call: "search", bytes: request });
  }

  function rest(helper: Helper | undefined) {
    idle?.worker.terminate();
    idle = helper;
    clearTimeout(idleTimer);
    if (helper) idleTimer = setTimeout(() => rest(undefined), IDLE_MS);
  }

  function abandon(id: number) {
    running.get(id)?.helper.worker.terminate();
    if (running.delete(id)) core.call({ reply: id });
  }

  core.on({
    search: (id, bytes) => start(id, bytes.slice()),
    cancel: (id) => setTimeout(() => abandon(id), CANCEL_GRACE_MS),
  });

  // Nothing runs in a hidden tab. A search gives the same answer when it is begun again.
  document.addEventListener("visibilitychange", () => {
    for (const [id, { helper, request }] of running) {
      helper.worker.terminate();
      if (!document.hidden) start(id, request);
    }
  });
}
