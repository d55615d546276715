import { readArticleFile, readArticles } from "../../src/read/index.ts";

async function gathered(read) {
  const [articles, errors] = [[], []];
  for await (const article of read((error) => errors.push(error.message))) articles.push(article);
  return { articles, errors, ids: articles.map(({ id }) => id) };
}

export const readAll = (content, name = "file", from = undefined) =>
  gathered((onError) => readArticles(Buffer.from(content), name, { from, onError }));

export const readPath = (path) => gathered((onError) => readArticleFile(path, { onError }));

/** The only article. Throws if there is any fault. */
export async function read(content, name = "file", from = undefined) {
  const { articles, errors } = await readAll(content, name, from);
  if (errors.length > 0 || articles.length !== 1) throw new Error(`${articles.length} articles; ${errors}`);
  return articles[0];
}

/** Each passage as "section kind [label]: text". */
export const outline = ({ text, passages }) =>
  passages.map(
    ({ section, kind, label, start, end }) =>
      `${section} ${kind}${label ? ` [${label}]` : ""}: ${text.slice(start, end)}`,
  );

export const marksOf = ({ text, passages }) =>
  passages.flatMap(({ marks }) => marks.map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`));

export const sectionOf = ({ text, passages }, words) =>
  passages.find(({ start, end }) => text.slice(start, end).includes(words))?.section;

export const jatsOf = (body, { meta = "", rest = "", pmid = "1001" } = {}) =>
  `<article><front><article-meta><article-id pub-id-type="pmid">${pmid}</article-id>${meta}</article-meta></front>
  <body>${body}</body>${rest}</article>`;

/** A paragraph long enough to pass for running text, told apart by `subject`. */
export const prose = (subject) =>
  `${subject} is a protein that was found in the nucleus of all of the cells that we looked at, and it is needed for ` +
  "the repair of breaks in the two strands of a chromosome. It stays at the site of damage for an hour, and it leaves " +
  "when the ends are joined. The way in which it is brought to the site is not known, and neither is the signal that " +
  "tells it to leave, although a kinase of the checkpoint is thought to have a part in both of these steps.";
