import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ArticleList, WorkbenchInfo } from "../../server/replies.ts";
import { counted } from "../../write/plain-text.ts";
import { articlePath, call } from "../api.ts";
import { allSaved } from "../article/saver.ts";
import { clamp, stepping, useShortcuts } from "../keys.ts";
import { Blank, Button, Score, SearchField, useInView, useTitle } from "../parts.tsx";
import { articleLink, goTo } from "../places.ts";
import { offerDownload } from "../shell/downloads.ts";
import { complain, tell } from "../shell/notices.tsx";
import { confirmed } from "../shell/picker.tsx";
import { storeVersion } from "../shell/uploads.ts";
import { useLoaded, useWatched } from "../state.ts";
import { filterOf, PAGE_SIZE, queue, refine } from "./filter.ts";
import { Welcome } from "./welcome.tsx";

type Row = ArticleList["articles"][number];

const TABS: [label: string, finished: boolean | undefined][] = [
  ["To do", false],
  ["Finished", true],
  ["All", undefined],
];

async function remove({ id, title, progress }: Row): Promise<void> {
  const detail = progress ? "your decisions on it go too, and there is no undo" : "there is no undo";
  if (!(await confirmed(`Remove “${title ?? id}” from the store?`, { no: "Keep it", yes: "Remove it", detail })))
    return;
  await call(articlePath(id), { force: progress !== undefined }, { method: "DELETE" });
  storeVersion.set(storeVersion.value + 1);
  tell(`Removed ${id}.`);
}

function ArticleRow({ row, isCurrent }: { row: Row; isCurrent: boolean }): VNode {
  const { id, title, journal, year, retraction, triage, pairs, progress } = row;
  const element = useInView<HTMLTableRowElement>(isCurrent);
  return (
    <tr ref={isCurrent ? element : undefined} aria-current={isCurrent}>
      <td>
        <Score value={triage} />
      </td>
      <td class="title">
        <a href={articleLink(id)}>{title ?? id}</a> {retraction && <span class="tag failed">retracted</span>}
        <small>{[id, journal, year].filter(Boolean).join(" · ")}</small>
      </td>
      <td class="number">{pairs}</td>
      <td class="number">{progress?.accepted}</td>
      <td>
        {progress && (
          <span class={progress.finished ? "tag accepted" : "tag"}>{progress.finished ? "finished" : "begun"}</span>
        )}
      </td>
      <td>
        <Button kind="quiet" onClick={() => remove(row).catch(complain)}>
          Remove
        </Button>
      </td>
    </tr>
  );
}

/** The store's articles, those most worth curating first. */
export function QueueView({ info }: { info: WorkbenchInfo }): VNode {
  const state = useWatched(queue);
  const query = { ...filterOf(state), offset: state.page * PAGE_SIZE, limit: PAGE_SIZE };
  const { value, error } = useLoaded(JSON.stringify([query, useWatched(storeVersion)]), async () => {
    await allSaved();
    const [list, whole] = await Promise.all([
      call<ArticleList>("articles", query),
      call<ArticleList>("articles", { limit: 1 }),
    ]);
    if (list.articles.length === 0 && state.page > 0) refine({});
    return { ...list, isStoreEmpty: whole.total === 0 };
  });
  const { articles = [], total = 0 } = value ?? {};
  const pages = Math.ceil(total / PAGE_SIZE);
  const current = (): Row | undefined => articles[clamp(queue.value.index, articles.length)];
  const onCurrent = (act: (row: Row) => unknown) => (): void => {
    const row = current();
    if (row) act(row);
  };
  const turn = (by: number): void => refine({ page: clamp(state.page + by, pages) });
  const [proteinField, titleField] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const downloadAll = (): unknown => offerDownload().catch(complain);
  useTitle("Articles");
  useShortcuts([
    ...stepping("article", (by) =>
      queue.set({ ...queue.value, index: clamp(queue.value.index + by, articles.length) }),
    ),
    { keys: ["Enter"], label: "Open the article", run: onCurrent(({ id }) => goTo(articleLink(id))) },
    { keys: ["l", "ArrowRight"], label: "Next page", run: () => turn(1) },
    { keys: ["h", "ArrowLeft"], label: "Previous page", run: () => turn(-1) },
    ...TABS.map(([label, finished], index) => ({
      keys: [`${index + 1}`],
      label: `List: ${label}`,
      run: () => refine({ finished }),
    })),
    { keys: ["/"], label: "Search by protein", run: () => proteinField.current?.select() },
    { keys: ["t"], label: "Search by title", run: () => titleField.current?.select() },
    { keys: ["d"], label: "Download accepted pairs or gold", run: downloadAll },
    { keys: ["Delete"], label: "Remove the article", run: onCurrent((row) => remove(row).catch(complain)) },
  ]);

  function list(): VNode {
    if (error)
      return (
        <Blank title="The articles cannot be listed" isError>
          {error}
        </Blank>
      );
    if (!value) return <Blank title="Loading…" />;
    if (total === 0 && (state.protein || state.title))
      return <Blank title="No article matches">A protein is found by its whole symbol, accession or name.</Blank>;
    if (total === 0)
      return <Blank title={state.finished ? "No article is finished yet" : "Every article is finished"} />;
    return (
      <table>
        <thead>
          <tr>
            <th title="How likely the article is worth curating">Triage</th>
            <th>Article</th>
            <th class="number">Pairs</th>
            <th class="number">Accepted</th>
            <th colSpan={2}>State</th>
          </tr>
        </thead>
        <tbody>
          {articles.map((row) => (
            <ArticleRow key={row.id} row={row} isCurrent={row === current()} />
          ))}
        </tbody>
      </table>
    );
  }

  if (value?.isStoreEmpty) return <Welcome info={info} />;
  return (
    <div class="queue">
      <div class="toolbar">
        <span class="tabs">
          {TABS.map(([label, finished]) => (
            <Button key={label} pressed={state.finished === finished} onClick={() => refine({ finished })}>
              {label}
            </Button>
          ))}
        </span>
        <SearchField
          field={proteinField}
          label="Protein"
          shortcut="/"
          value={state.protein}
          onInput={(protein) => refine({ protein })}
        />
        <SearchField
          field={titleField}
          label="Title or id"
          shortcut="t"
          value={state.title}
          onInput={(title) => refine({ title })}
        />
        <span class="hint grow">{value && counted(total, "article")}</span>
        {pages > 1 && (
          <>
            <Button title="Previous page" disabled={state.page === 0} onClick={() => turn(-1)}>
              ←
            </Button>
            <span class="hint">
              {state.page + 1} of {pages}
            </span>
            <Button title="Next page" disabled={state.page === pages - 1} onClick={() => turn(1)}>
              →
            </Button>
          </>
        )}
        <Button shortcut="d" onClick={downloadAll}>
          Download
        </Button>
      </div>
      <div class="scrolling">{list()}</div>
    </div>
  );
}
