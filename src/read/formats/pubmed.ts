import type { Block, Draft } from "../draft.ts";
import { lineOf, type Vocabulary } from "../markup/flow.ts";
import { roleTable } from "../markup/roles.ts";
import { child, childrenNamed, type Element, findAll, textOf } from "../markup/tree.ts";
import { parseXml } from "../markup/xml.ts";
import { tidyMetadata } from "../metadata.ts";

const UNPARSED = ["ReferenceList", "MeshHeadingList", "ChemicalList", "GrantList", "History", "AffiliationInfo"];
const ROLES = roleTable({ superscript: "sup", subscript: "sub", skip: "mml:annotation" });
const VOCABULARY: Vocabulary = { roleOf: ({ name }) => ROLES.get(name) ?? "inline", linksCitations: true };

export function readPubmed(xml: string, header: string): Draft {
  const record = parseXml(xml, { prolog: header, omit: UNPARSED });
  const citation = child(record, "MedlineCitation") ?? child(record, "BookDocument");
  const article = child(citation, "Article") ?? citation;
  const title = lineOf(child(article, "ArticleTitle") ?? child(article, "Book", "BookTitle"), VOCABULARY, "title");
  const types = findAll(article, "PublicationType").flatMap((type) => textOf(type) ?? []);
  const ids = childrenNamed(child(record, "PubmedData", "ArticleIdList"), "ArticleId");
  const author = child(article, "AuthorList", "Author");
  const notice = withAttribute(findAll(citation, "CommentsCorrections"), "RefType", "RetractionIn");
  return {
    metadata: tidyMetadata({
      pmid: textOf(child(citation, "PMID")),
      pmcid: textOf(withAttribute(ids, "IdType", "pmc")),
      doi: textOf(
        withAttribute(ids, "IdType", "doi") ?? withAttribute(findAll(article, "ELocationID"), "EIdType", "doi"),
      ),
      title: title[0]?.text,
      firstAuthor: textOf(child(author, "LastName") ?? child(author, "CollectiveName")),
      journal: textOf(child(article, "Journal", "Title")),
      year: textOf(child(article, "Journal", "JournalIssue", "PubDate") ?? child(article, "Book", "PubDate")),
      type: types.find((type) => type === "Review") ?? types[0],
      retraction: notice
        ? `Retracted: ${textOf(child(notice, "RefSource")) ?? "see the journal's notice"}`
        : types.find((type) => type === "Retracted Publication"),
    }),
    blocks: [...title, ...childrenNamed(child(article, "Abstract"), "AbstractText").flatMap(abstractPart)],
  };
}

function withAttribute(elements: Element[], name: string, value: string): Element | undefined {
  return elements.find(({ attributes }) => attributes[name] === value);
}

function abstractPart(part: Element): Block[] {
  const label = part.attributes.Label?.trim() ?? "";
  const heading: Block[] = label === "" || label === "UNLABELLED" ? [] : [{ kind: "heading", text: label }];
  return [...heading, ...lineOf(part, VOCABULARY, "paragraph")].map((block) => ({ ...block, section: "abstract" }));
}
