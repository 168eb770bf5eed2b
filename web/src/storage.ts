// Keeps the player's files in IndexedDB. Jobs run inside a transaction, on what it has just read, so tabs take turns.

import type { Bytes, Core } from "./protocol.js";

interface Stored {
  name: string;
  bytes: Bytes;
  written: number;
}

const FILES = "files";
/** Holds one number, which each transaction that writes changes. */
const REVISION = "revision";
/** Some browsers never answer when storage is refused. A slow phone must not be taken for one. */
const OPEN_PATIENCE_MS = 20_000;
const RETRY_MS = 4000;
const RESULTS = /^popfall\/(scores|progress)\.(bin|bak)$/;

export function openDatabase(): Promise<IDBDatabase | undefined> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("popfall", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(FILES, { keyPath: "name" });
      request.result.createObjectStore(REVISION);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, OPEN_PATIENCE_MS);
  }).catch(() => undefined);
}

/** The browser frees a tab's lock however the tab ends, which is how others know that its game is free. */
function holdTabLock(): () => Promise<string[]> {
  const own = `popfall-tab-${String(Math.random())}`;
  const locks = navigator.locks as LockManager | undefined;
  locks?.request(own, () => new Promise(() => undefined)).catch(() => undefined);
  return async () => {
    const open = await locks?.query().catch(() => undefined);
    return [own, ...(open?.held ?? []).map((lock) => lock.name ?? "").filter((name) => name !== "")];
  };
}

export class Files {
  /** What the database has yet to take. A file that was removed is undefined. */
  readonly #unsaved = new Map<string, Stored | undefined>();
  readonly #tabs = holdTabLock();
  #revision: unknown = NaN;
  #queue = Promise.resolve();
  #isQueued = false;
  #isFailing = false;
  #retryTimer = 0;

  constructor(
    private readonly core: Core,
    private database: IDBDatabase | undefined,
    private readonly onRefused: () => void,
  ) {
    document.addEventListener("visibilitychange", () => void this.#retry());
    core.on({
      write: (name, bytes) => this.#change(name, { name, bytes: bytes.slice(), written: Date.now() }),
      remove: (name) => this.#change(name, undefined),
      jobDue: (delay) => (delay > 0 ? setTimeout(() => this.#runJobs(), delay) : this.#runJobs()),
    });
  }

  /** Does `work` once, with the files up to date, even if they cannot be stored. */
  transact(work: () => void): Promise<void> {
    this.#queue = this.#queue.then(async () => {
      let isDone = false;
      const once = () => {
        if (isDone) return;
        isDone = true;
        work();
      };
      this.core.call({ storage: { tabs: await this.#tabs() } });
      const isStored = await this.#store(once).then(
        () => true,
        () => false,
      );
      once();
      // A game that began without its files must never write over them.
      if (Number.isNaN(this.#revision)) this.database = undefined;
      if (!isStored && !this.#isFailing) this.onRefused();
      this.#isFailing = !isStored;
      if (!isStored) this.#retryTimer ||= setTimeout(() => void this.#retry(), RETRY_MS);
    });
    return this.#queue;
  }

  async #retry() {
    this.#retryTimer = 0;
    if (!this.#isFailing || !this.database || document.hidden) return;
    // Safari closes a database that was in the background.
    const reopened = await openDatabase();
    if (reopened) this.database.close();
    this.database = reopened ?? this.database;
    this.#runJobs();
  }

  #change(name: string, file: Stored | undefined) {
    this.#unsaved.set(name, file);
    if (!this.#isFailing) this.#runJobs();
  }

  #runJobs() {
    if (this.#isQueued) return;
    this.#isQueued = true;
    void this.transact(() => {
      this.#isQueued = false;
      this.core.call("runJobs");
    });
  }

  #store(work: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.database) throw new Error("storage is refused");
      const transaction = this.database.transaction([FILES, REVISION], "readwrite");
      const [files, revisions] = [transaction.objectStore(FILES), transaction.objectStore(REVISION)];
      transaction.onabort = reject;
      const write = () => {
        work();
        const changes = [...this.#unsaved];
        const revision = changes.length > 0 ? Math.random() : this.#revision;
        for (const [name, file] of changes) void (file ? files.put(file) : files.delete(name));
        if (changes.length > 0) revisions.put(revision, 0);
        transaction.oncomplete = () => {
          this.#revision = revision;
          for (const [name, file] of changes) if (this.#unsaved.get(name) === file) this.#unsaved.delete(name);
          resolve();
        };
        transaction.commit();
      };
      const revision = revisions.get(0);
      revision.onsuccess = () => {
        if (revision.result === this.#revision) return write();
        const all = files.getAll() as IDBRequest<Stored[]>;
        all.onsuccess = () => {
          this.#revision = revision.result;
          this.#load(all.result);
          write();
        };
      };
    });
  }

  #load(stored: Stored[]) {
    // Results that this tab could not store must not replace another tab's. The next start merges what is in `unfiled`.
    for (const [name, file] of [...this.#unsaved].filter(([name]) => RESULTS.test(name))) {
      this.#unsaved.delete(name);
      const aside = `popfall/unfiled/${Math.random().toString(16).slice(2)}.bin`;
      if (file && name.endsWith(".bin")) this.#unsaved.set(aside, { ...file, name: aside });
    }
    this.core.call({ storage: "forget" });
    for (const file of [...stored.filter(({ name }) => !this.#unsaved.has(name)), ...this.#unsaved.values()]) {
      if (file) this.core.call({ storage: { blob: { name: file.name, written: file.written } } }, file.bytes);
    }
  }
}
