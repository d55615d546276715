/** "ILIT", which tells a store from any other SQLite file. */
export const APPLICATION_ID = 0x494c4954;
export const SCHEMA_VERSION = 1;

/**
 * Wide values (results, evidence) stand in tables of their own, so that a query reads few pages. `partners` holds
 * each pair in both directions, clustered by protein: all partners of one protein are one range of it.
 */
export const SCHEMA = `
  CREATE TABLE articles (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    given_id TEXT NOT NULL,
    is_identified INTEGER NOT NULL,
    origin TEXT,
    digest TEXT NOT NULL,
    settings TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    source TEXT NOT NULL,
    is_full_text INTEGER NOT NULL,
    title TEXT,
    year INTEGER,
    journal TEXT COLLATE NOCASE,
    type TEXT COLLATE NOCASE,
    licence TEXT,
    retraction TEXT,
    triage REAL NOT NULL,
    pair_count INTEGER NOT NULL
  );
  CREATE INDEX articles_by_origin ON articles (origin) WHERE origin IS NOT NULL;
  CREATE INDEX articles_by_digest ON articles (digest) WHERE NOT is_identified;
  CREATE INDEX articles_by_triage ON articles (triage DESC, id);
  CREATE INDEX articles_retracted ON articles (number) WHERE retraction IS NOT NULL;

  CREATE TABLE results (
    article INTEGER PRIMARY KEY,
    packed BLOB NOT NULL
  );

  CREATE TABLE pairs (
    article INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (article, rank)
  );

  CREATE TABLE partners (
    protein TEXT NOT NULL,
    partner TEXT NOT NULL,
    article INTEGER NOT NULL,
    rank INTEGER NOT NULL,
    score REAL NOT NULL,
    protein_taxid INTEGER NOT NULL,
    partner_taxid INTEGER NOT NULL,
    methods TEXT NOT NULL,
    PRIMARY KEY (protein, partner, article)
  ) WITHOUT ROWID;

  CREATE TABLE proteins (
    accession TEXT PRIMARY KEY,
    symbol TEXT NOT NULL COLLATE NOCASE,
    taxid INTEGER NOT NULL,
    species TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX proteins_by_symbol ON proteins (symbol);

  CREATE TABLE names (
    name TEXT NOT NULL COLLATE NOCASE,
    accession TEXT NOT NULL,
    PRIMARY KEY (name, accession)
  ) WITHOUT ROWID;

  CREATE TABLE methods (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL
  ) WITHOUT ROWID;

  CREATE TABLE inputs (
    digest TEXT PRIMARY KEY,
    origin TEXT,
    settings TEXT NOT NULL,
    articles TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX inputs_by_origin ON inputs (origin) WHERE origin IS NOT NULL;

  CREATE TABLE failures (
    location TEXT NOT NULL,
    reason TEXT NOT NULL,
    source TEXT NOT NULL,
    shard TEXT,
    PRIMARY KEY (location, reason)
  ) WITHOUT ROWID;

  CREATE TABLE decisions (
    article TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    saved_at INTEGER NOT NULL,
    is_finished INTEGER NOT NULL,
    accepted INTEGER NOT NULL,
    body TEXT NOT NULL
  );

  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${SCHEMA_VERSION};
`;
