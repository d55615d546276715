import type { VNode } from "preact";
import type { WorkbenchInfo } from "../../server/replies.ts";
import { useTitle } from "../parts.tsx";
import { articleLink } from "../places.ts";
import { AddArticles } from "../shell/add-articles.tsx";
import { unstored, upload } from "../shell/uploads.ts";

export function Welcome({ info: { store } }: { info: WorkbenchInfo }): VNode {
  useTitle("Add articles");
  return (
    <div class="welcome">
      <h1>Which proteins does an article show to interact?</h1>
      <p>Add one to see its pairs beside the text, check each against its evidence, and download those you accept.</p>
      <AddArticles onFiles={(files) => upload(files, "path" in store)} />
      {"path" in store ? (
        <p class="hint">
          Articles and your decisions are kept in <code>{store.path}</code>.
        </p>
      ) : (
        <p class="hint failed">You can read results, but not curate them: {store.problem}</p>
      )}
      <ul>
        {[...unstored].map(([id, { article }]) => (
          <li key={id}>
            <a href={articleLink(id)}>{article.metadata.title ?? id}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}
