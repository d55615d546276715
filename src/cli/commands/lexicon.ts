import { type Command, InvalidArgumentError, Option } from "commander";
import { LISTING_FORMATS } from "../listing.ts";
import { addModelOptions, wholeNumber } from "../options.ts";

const DEFAULT_MATCHES = 10;

const actions = (): Promise<typeof import("../lexicon.ts")> => import("../lexicon.ts");

export function register(program: Command): void {
  const lexicon = program.command("lexicon").description("build, download or look into a lexicon of protein names");

  addBuildOptions(lexicon.command("build"))
    .description("compile a lexicon from UniProt's files, or add your own synonyms to the built-in one")
    .option("--uniprot <file...>", "UniProtKB entries as text, TSV or FASTA, gzipped or not")
    .option(
      "--trembl <species>",
      "keep unreviewed entries of these species only (ids or names, with commas)",
      commaList,
    )
    .option("--extend", "keep the built-in entries too (the default without --uniprot and --records)")
    .option("--taxdump <path>", "NCBI's taxdump.tar.gz or its folder (default: the built-in taxonomy)")
    .option("--cellosaurus <file>", "cellosaurus.txt, for cell lines beyond the built-in ones")
    .option("--records <file...>", "entries as JSON Lines")
    .option("--families <file>", "families and complexes as JSON Lines, instead of the built-in ones")
    .action(async (flags) => (await actions()).build(flags));

  addBuildOptions(lexicon.command("download"))
    .description("download the current Swiss-Prot, NCBI Taxonomy and Cellosaurus (about 1 GB), and compile them")
    .option(
      "--trembl <species>",
      "also get the unreviewed entries of these species (ids or names, with commas)",
      commaList,
    )
    .option("--keep <folder>", "keep the downloads in this folder, for later builds")
    .option(
      "--uniprot-url <url>",
      "the folder of uniprot_sprot.dat.gz",
      webAddress,
      "https://ftp.uniprot.org/pub/databases/uniprot/current_release/knowledgebase/complete",
    )
    .option("--uniprot-api-url <url>", "UniProt's REST API", webAddress, "https://rest.uniprot.org")
    .option(
      "--taxdump-url <url>",
      "NCBI's taxdump",
      webAddress,
      "https://ftp.ncbi.nlm.nih.gov/pub/taxonomy/taxdump.tar.gz",
    )
    .option(
      "--cellosaurus-url <url>",
      "Cellosaurus's text file",
      webAddress,
      "https://ftp.expasy.org/databases/cellosaurus/cellosaurus.txt",
    )
    .action(async (flags) => (await actions()).download(flags));

  addModelOptions(lexicon.command("info"), ["lexicon"])
    .description("print a lexicon's size and the releases of its sources")
    .action(async (flags) => (await actions()).info(flags));

  addModelOptions(lexicon.command("search"), ["lexicon"])
    .description("list the entries that a name, an accession or an entry name may mean")
    .argument("<name...>")
    .option("--species <name>", "only this organism: an NCBI Taxonomy id or a name")
    .option("--limit <n>", "the most entries to list", wholeNumber(1), DEFAULT_MATCHES)
    .addOption(new Option("--format <name>", "how to print them").choices(LISTING_FORMATS).default("table"))
    .action(async (words: string[], flags) => (await actions()).search(words.join(" "), flags));
}

function addBuildOptions(command: Command): Command {
  return command
    .requiredOption("-o, --out <file>", "the lexicon to write, for --lexicon")
    .option("--synonyms <file...>", "tables of your own names: an accession and a name a row")
    .option("--taxa <species>", "keep the entries of these species only (ids or names, with commas)", commaList);
}

function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

function webAddress(text: string): string {
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("Give an http or https address.");
  return text;
}
