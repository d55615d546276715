import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isReported } from "../../curation/candidates.ts";
import { acceptedPairs } from "../../curation/decisions.ts";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { articleUrl } from "../../write/labels.ts";
import { shortSpecies } from "../../write/reported.ts";
import { useShortcuts } from "../keys.ts";
import { Blank, Button, useTitle } from "../parts.tsx";
import { useLoaded, useWatched } from "../state.ts";
import { add, correct, downloadAccepted, finish, openOriginal, perform, reopen, setSpecies } from "./actions.ts";
import { PairDetail } from "./pair-detail.tsx";
import { PairList } from "./pair-list.tsx";
import { mainSpecies } from "./questions.ts";
import { isOpen, openSession, type Session } from "./session.ts";
import { articleShortcuts } from "./shortcuts.ts";
import { ArticleText } from "./text.tsx";

function Footer({ session }: { session: Session }): VNode {
  const { candidates, decisions } = session.value;
  const [open, reported] = [candidates.filter(isOpen).length, candidates.filter(isReported).length];
  return (
    <footer class="toolbar" style={{ "--share": decisions.finished ? 1 : (reported - open) / (reported || 1) }}>
      <span class="hint grow" role="status">
        {acceptedPairs(decisions).length} accepted, {decisions.finished ? "finished" : `${open} open`}
      </span>
      {decisions.finished && (
        <Button kind="quiet" onClick={() => perform(session, reopen)}>
          Reopen
        </Button>
      )}
      <Button shortcut="d" onClick={() => perform(session, downloadAccepted)}>
        Download
      </Button>
      <Button kind={open === 0 ? "primary" : undefined} shortcut="f" onClick={() => perform(session, finish)}>
        {decisions.finished ? "Next article" : "Finish"}
      </Button>
    </footer>
  );
}

function Desk({ session, info }: { session: Session; info: WorkbenchInfo }): VNode {
  const state = useWatched(session);
  const species = useMemo(() => mainSpecies(state), [state.result, state.decisions.species]);
  useShortcuts(articleShortcuts(session, info));
  const { title = session.id, journal, year, retraction } = state.result.article.metadata;
  const url = articleUrl(state.result.article.metadata);
  useTitle(title);
  return (
    <div class="split">
      <div class="reading">
        <p class="toolbar running-title">
          {retraction && <span class="tag failed">retracted</span>}
          <span class="grow">{title}</span>
          <small>{[journal, year].filter(Boolean).join(" ")}</small>
          {url && (
            <Button kind="quiet" shortcut="o" title={url} onClick={() => openOriginal(session)}>
              Figures
            </Button>
          )}
        </p>
        <ArticleText state={state} onProtein={(protein) => perform(session, () => correct(session, protein))} />
      </div>
      <aside aria-label="Interactions">
        <div class="toolbar">
          <Button
            shortcut="s"
            title="Set the species of all proteins"
            onClick={() => perform(session, () => setSpecies(session, info))}
          >
            {species ? <i>{shortSpecies(species.name)}</i> : "Species"}
            {species && <small>{state.decisions.species ? "set" : "mostly"}</small>}
          </Button>
          <span class="grow" />
          <Button shortcut="n" onClick={() => perform(session, add)}>
            Add pair
          </Button>
          <Button
            shortcut="u"
            title={session.past.at(-1)?.action}
            disabled={session.past.length === 0}
            onClick={() => perform(session, () => session.undo())}
          >
            Undo
          </Button>
        </div>
        <PairList session={session} />
        {session.current && <PairDetail session={session} pair={session.current} info={info} />}
        <Footer session={session} />
      </aside>
    </div>
  );
}

export function ArticleView({ id, pair, info }: { id: string; pair: string | null; info: WorkbenchInfo }): VNode {
  const { value: session, error } = useLoaded(id, () => openSession(id, pair));
  if (error)
    return (
      <Blank title="This article cannot be opened" isError>
        {error}
      </Blank>
    );
  return session ? <Desk session={session} info={info} /> : <Blank title={`Opening ${id}…`} />;
}
