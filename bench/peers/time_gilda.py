"""Times Gilda at finding and grounding protein names, with interlit's names as its terms.

    time_gilda.py NAMES.jsonl ARTICLES.jsonl

Sentences come already split. The printed time leaves out start-up, building the index and reading the input.
"""

import gc
import json
import sys
import time

from gilda import Grounder, Term
from gilda.ner import annotate
from gilda.process import normalize


def terms(names_path):
    for line in open(names_path, encoding="utf8"):
        accession, symbol, taxid, names = json.loads(line)
        for name in names:
            normalized = normalize(name)
            if normalized.strip():
                status = "name" if name == symbol else "synonym"
                yield Term(normalized, name, "UP", accession, symbol, status, "uniprot", str(taxid))


def main(names_path, articles_path):
    grounder = Grounder(terms(names_path))
    # Otherwise Python's collector would walk the whole index again and again while Gilda is timed.
    gc.freeze()
    articles = [json.loads(line) for line in open(articles_path, encoding="utf8")]
    mentions = 0
    start = time.perf_counter()
    for article in articles:
        for sentence in article["sentences"]:
            # An empty context turns off the disambiguation models, which would have to be downloaded.
            found = annotate(sentence, grounder=grounder, context_text="", sent_split_fun=lambda text: [(0, len(text))])
            mentions += len(found)
    print(json.dumps({"seconds": time.perf_counter() - start, "mentions": mentions}))


if __name__ == "__main__":
    main(*sys.argv[1:])
