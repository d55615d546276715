import type { VNode } from "preact";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { call, needsToken, setToken } from "../api.ts";
import { saveStatus } from "../article/saver.ts";
import { ArticleView } from "../article/view.tsx";
import { useShortcuts } from "../keys.ts";
import { NetworkView } from "../network/view.tsx";
import { Blank, Button } from "../parts.tsx";
import { goTo, networkLink, place, QUEUE_LINK } from "../places.ts";
import { QueueView } from "../queue/view.tsx";
import { Welcome } from "../queue/welcome.tsx";
import { useLoaded, useWatched } from "../state.ts";
import { askForArticles, DropTarget } from "./add-articles.tsx";
import { showHelp } from "./help.tsx";
import { dismissAll, Notices } from "./notices.tsx";
import { storeVersion, uploading } from "./uploads.ts";

function TokenForm(): VNode {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setToken(String(new FormData(event.target as HTMLFormElement).get("token")).trim());
    location.reload();
  };
  return (
    <form class="blank" onSubmit={submit}>
      <h2>This server needs its token</h2>
      <p class="row">
        <input name="token" type="password" aria-label="Token" pattern="\s*[!-~]+\s*" required />
        <button type="submit" class="primary">
          Continue
        </button>
      </p>
    </form>
  );
}

function Activity(): VNode {
  const [reading, { problem, isSaving }] = [useWatched(uploading), useWatched(saveStatus)];
  if (problem)
    return (
      <span class="activity failed" role="alert">
        Not saved: {problem}
      </span>
    );
  if (reading)
    return (
      <span class="activity busy" role="status">
        {reading}
      </span>
    );
  return <span class="activity">{isSaving === undefined ? "" : isSaving ? "Saving…" : "Saved"}</span>;
}

function Workbench({ info }: { info: WorkbenchInfo }): VNode {
  const { view, parameters } = useWatched(place);
  const version = useWatched(storeVersion);
  const hasStore = "path" in info.store;
  const id = parameters.get("id");
  useShortcuts([
    { keys: ["i"], label: "Add articles", run: () => askForArticles(hasStore) },
    { keys: ["q"], label: "Go to the articles", run: () => goTo(QUEUE_LINK) },
    { keys: ["w"], label: "Go to the network", run: () => goTo(networkLink()) },
    { keys: ["Escape"], label: "Dismiss messages", run: dismissAll },
    { keys: ["?"], label: "Show these keys", run: showHelp },
  ]);

  function content(): VNode {
    if (view === "article" && id)
      return <ArticleView key={`${id} ${version}`} id={id} pair={parameters.get("pair")} info={info} />;
    if (!hasStore) return <Welcome info={info} />;
    return view === "network" ? <NetworkView protein={parameters.get("protein") ?? ""} /> : <QueueView info={info} />;
  }

  return (
    <>
      <header class="top">
        <a class="brand" href={QUEUE_LINK}>
          interlit
        </a>
        <nav>
          <a href={QUEUE_LINK} aria-current={view === "" ? "page" : undefined}>
            Articles
          </a>
          {hasStore && (
            <a href={networkLink()} aria-current={view === "network" ? "page" : undefined}>
              Network
            </a>
          )}
        </nav>
        <Activity />
        <Button shortcut="i" onClick={() => askForArticles(hasStore)}>
          Add articles
        </Button>
        <Button shortcut="?" onClick={showHelp}>
          Keys
        </Button>
      </header>
      <main>{content()}</main>
      <DropTarget hasStore={hasStore} />
      <Notices />
    </>
  );
}

export function App(): VNode {
  const { value: info, error } = useLoaded("", () => call<WorkbenchInfo>("workbench"));
  if (useWatched(needsToken)) return <TokenForm />;
  if (error)
    return (
      <Blank title="The workbench cannot start" isError>
        {error}
      </Blank>
    );
  return info ? <Workbench info={info} /> : <Blank title="Starting…" />;
}
