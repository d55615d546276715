import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts.tsx";
import { useWatched } from "../state.ts";
import { ask } from "./dialog.tsx";
import { draft, pastedFile, upload, uploading } from "./uploads.ts";

export function AddArticles({ onFiles }: { onFiles(files: File[]): void }): VNode {
  const [text, reading] = [useWatched(draft), useWatched(uploading)];
  const chooser = useRef<HTMLInputElement>(null);
  const submit = (value: string): void => void (value.trim() !== "" && onFiles([pastedFile(value)]));
  return (
    <div class="add-articles">
      <textarea
        aria-label="Text of an article"
        placeholder="Paste an article, an abstract or a sentence"
        rows={6}
        // Some browsers send text to a remote spelling service, and this may be unpublished.
        spellcheck={false}
        value={text}
        onInput={(event) => draft.set(event.currentTarget.value)}
        onKeyDown={(event) =>
          event.key === "Enter" && (event.ctrlKey || event.metaKey) && submit(event.currentTarget.value)
        }
      />
      <div class="row">
        <Button kind="primary" shortcut="Ctrl+Enter" disabled={text.trim() === ""} onClick={() => submit(text)}>
          Find interactions
        </Button>
        <Button onClick={() => chooser.current?.click()}>Choose files…</Button>
        {reading && <span class="hint busy">{reading}</span>}
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            onFiles([...(currentTarget.files ?? [])]);
            // Else choosing the same file again, once it is mended, would do nothing.
            currentTarget.value = "";
          }}
        />
      </div>
      <p class="hint">Or drop files anywhere: PDF, Word, JATS, BioC, PubMed XML, HTML or text, also in archives.</p>
    </div>
  );
}

export async function askForArticles(hasStore: boolean): Promise<void> {
  const files = await ask<File[]>("Add articles", (answer) => <AddArticles onFiles={answer} />);
  if (files) upload(files, hasStore);
}

/** Takes files that are dropped anywhere on the page. */
export function DropTarget({ hasStore }: { hasStore: boolean }): VNode | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const stop = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && handle(event), {
        signal: stop.signal,
      });
    on("dragover", (event) => {
      event.preventDefault();
      setOver(true);
    });
    on("dragleave", ({ relatedTarget }) => setOver(relatedTarget !== null));
    on("drop", (event) => {
      event.preventDefault();
      setOver(false);
      document.querySelector("dialog")?.dispatchEvent(new Event("cancel"));
      upload([...(event.dataTransfer?.files ?? [])], hasStore);
    });
    return () => stop.abort();
  }, [hasStore]);
  return isOver ? <div class="drop-target">Drop to find interactions</div> : null;
}
