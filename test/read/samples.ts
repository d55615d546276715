/** One made-up article in every format. */
import { docxOf, pdfOf } from "../support/documents.ts";

export const TITLE = "Alpha kinase binds beta adaptor in cells";
export const ABSTRACT = "We show that the two proteins form a complex.";
export const FINDING = "AKT1 bound GSK3B in a pull-down assay";

export const wordParagraph = (text, style = "Normal") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

const passages = [
  ["front", "TITLE", TITLE],
  ["abstract", "ABSTRACT", ABSTRACT],
  ["title_1", "RESULTS", "Results"],
  ["paragraph", "RESULTS", `${FINDING} (Fig. 1).`],
  ["fig_caption", "FIG", "A blot."],
  ["ref", "REF", "A cited work"],
];

export const SAMPLES = {
  jats: `<?xml version="1.0"?><!DOCTYPE article PUBLIC "-//NLM//DTD JATS" "JATS.dtd">
    <article article-type="research-article"><front><article-meta><article-id pub-id-type="pmid">10001</article-id>
    <title-group><article-title>${TITLE}</article-title></title-group><abstract><p>${ABSTRACT}</p></abstract>
    </article-meta></front><body><sec><title>Results</title><p>${FINDING} (<xref ref-type="fig">Fig. 1</xref>).
    <fig><label>Figure 1</label><caption><p>A blot.</p></caption></fig></p></sec></body>
    <back><ref-list><ref>A cited work</ref></ref-list></back></article>`,
  "bioc-xml": `<collection><source>PMC</source><document><id>77</id><infon key="article-id_pmid">10001</infon>
    ${passages
      .map(
        ([type, section, text]) => `<passage><infon key="type">${type}</infon>
        <infon key="section_type">${section}</infon><offset>0</offset><text>${text}</text></passage>`,
      )
      .join("")}</document></collection>`,
  "bioc-json": JSON.stringify({
    source: "PubMed",
    documents: [
      {
        id: "10001",
        passages: passages.map(([type, section_type, text]) => ({ infons: { type, section_type }, text })),
      },
    ],
  }),
  pubmed: `<PubmedArticleSet><PubmedArticle><MedlineCitation><PMID>10001</PMID><Article>
    <ArticleTitle>${TITLE}</ArticleTitle><Abstract><AbstractText>${ABSTRACT}</AbstractText>
    <AbstractText Label="RESULTS">${FINDING}.</AbstractText></Abstract></Article></MedlineCitation><PubmedData>
    <ReferenceList><Reference><Citation>A cited work</Citation></Reference></ReferenceList>
    </PubmedData></PubmedArticle></PubmedArticleSet>`,
  pubtator: `10001|t|${TITLE}\n10001|a|${ABSTRACT} ${FINDING}.\n10001\t0\t5\tAlpha\tGene\t1\n\n`,
  elsevier: `<full-text-retrieval-response><pubmed-id>10001</pubmed-id><originalText><xocs:doc><article>
    <ce:floats><ce:figure><ce:label>Fig. 1</ce:label><ce:caption><ce:simple-para>A blot.</ce:simple-para></ce:caption>
    </ce:figure></ce:floats><head><ce:title>${TITLE}</ce:title><ce:abstract><ce:abstract-sec>
    <ce:simple-para>${ABSTRACT}</ce:simple-para></ce:abstract-sec></ce:abstract></head><body><ce:sections><ce:section>
    <ce:label>3</ce:label><ce:section-title>Results</ce:section-title>
    <ce:para>${FINDING} (<ce:cross-ref refid="f0005">Fig. 1</ce:cross-ref>).</ce:para></ce:section></ce:sections></body>
    <tail><ce:bibliography>A cited work</ce:bibliography></tail></article></xocs:doc></originalText>
    </full-text-retrieval-response>`,
  tei: `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>${TITLE}</title></titleStmt>
    <sourceDesc><idno type="PMID">10001</idno></sourceDesc></fileDesc>
    <profileDesc><abstract><p>${ABSTRACT}</p></abstract></profileDesc></teiHeader><text><body><div><head>Results</head>
    <p>${FINDING} (Fig. <ref type="figure">1</ref>).</p></div>
    <figure><head>Figure 1</head><label>1</label><figDesc>Figure 1 A blot.</figDesc></figure></body>
    <back><div type="references"><listBibl>A cited work</listBibl></div></back></text></TEI>`,
  html: `<!doctype html><html><head><meta name="citation_pmid" content="10001"><script>let menu;</script></head><body>
    <nav>Home</nav><article><h1>${TITLE}</h1><h2>Abstract</h2><p>${ABSTRACT}</p><h2>Results</h2>
    <p>${FINDING} (<a href="#F1">Fig. 1</a>).</p><figure><figcaption>Figure 1. A blot.</figcaption></figure>
    <h2>References</h2><ol><li>A cited work</li></ol></article></body></html>`,
  pdf: pdfOf([
    [
      { text: TITLE, x: 70, y: 120, size: 16 },
      { text: "Abstract", x: 70, y: 160, font: "bold" },
      { text: ABSTRACT, x: 70, y: 175 },
      { text: "Results", x: 70, y: 210, font: "bold" },
      { text: `${FINDING} (Fig. 1).`, x: 70, y: 225 },
      { text: "Figure 1. A blot.", x: 70, y: 400, size: 8 },
      { text: "References", x: 70, y: 440, font: "bold" },
      { text: "1. A cited work.", x: 70, y: 455 },
    ],
  ]),
  docx: docxOf(
    [
      wordParagraph(TITLE, "Title"),
      wordParagraph("Abstract", "Heading1"),
      wordParagraph(ABSTRACT),
      wordParagraph("Results", "Heading1"),
      wordParagraph(`${FINDING} (Fig. 1).`),
      wordParagraph("Figure 1. A blot."),
      wordParagraph("References", "Heading1"),
      wordParagraph("A cited work"),
    ].join(""),
  ),
  markdown: `---\npmid: '10001'\n---\n# ${TITLE}\n\n## Abstract\n\n${ABSTRACT}\n\n## Results\n\n${FINDING} (Fig. 1).
\n**Figure 1.** A blot.\n\n## References\n\n1. A cited work\n`,
  text: `${TITLE}\n\nAbstract\n${ABSTRACT}\n\nResults\n${FINDING} (Fig. 1).\n\nFigure 1. A blot.\n\nReferences\nA cited work\n`,
};
