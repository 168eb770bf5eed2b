// What goes in and out by hand: files, links, shared results and the config.

import { type Core, element, type Tell } from "./protocol.js";

/** More than the game reads, so that it can say why it refuses a larger file. */
const MOST_BYTES = 51 << 20;

export function exchangeFiles(core: Core, tell: Tell) {
  const [picker, editor] = [element("#picker", HTMLInputElement), element("dialog", HTMLDialogElement)];
  const text = element("textarea", HTMLTextAreaElement);

  async function take(files: FileList | null | undefined) {
    for (const file of [...(files ?? [])]) {
      // A folder cannot be read, and is refused as an empty file is.
      const bytes = await file
        .slice(0, MOST_BYTES)
        .arrayBuffer()
        .catch(() => new ArrayBuffer(0));
      tell({ dropped: file.name }, new Uint8Array(bytes));
    }
    picker.value = "";
  }

  function receive(event: Event, data: DataTransfer | null) {
    if (event.target instanceof HTMLInputElement || editor.open) return;
    event.preventDefault();
    if (data?.files.length) void take(data.files);
    else if (data) tell({ link: data.getData("text/plain") });
  }

  async function share(result: string) {
    // A desktop's share sheet has fewer uses than its clipboard.
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches) {
      const isDealtWith = await navigator.share({ text: result }).then(
        () => true,
        (error: unknown) => error instanceof DOMException && error.name === "AbortError",
      );
      if (isDealtWith) return;
    }
    await navigator.clipboard.writeText(result);
    tell({ copied: true });
  }

  picker.addEventListener("change", () => void take(picker.files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  editor.addEventListener("close", () => {
    if (editor.returnValue === "save") tell("edited", new TextEncoder().encode(text.value));
  });

  core.on({
    pickFile: () => picker.click(),
    share: (result) => void share(result).catch(() => tell({ copied: false })),
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    edit({ title, save, cancel }, bytes) {
      [text.ariaLabel, text.value, editor.returnValue] = [title, new TextDecoder().decode(bytes), ""];
      element("button[value=save]", HTMLButtonElement).textContent = save;
      element("button[value=cancel]", HTMLButtonElement).textContent = cancel;
      editor.showModal();
      text.setSelectionRange(0, 0);
      text.scrollTop = 0;
    },
  });
}
