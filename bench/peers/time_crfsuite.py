"""Times python-crfsuite with BANNER's features at finding protein mentions.

    time_crfsuite.py train SENTENCES.jsonl MODEL
    time_crfsuite.py tag MODEL ARTICLES.jsonl

Sentences come already split. Printed times leave out start-up, loading the model and reading the input.
"""

import json
import re
import sys
import time
from functools import lru_cache

import pycrfsuite

TOKEN = re.compile(r"[^\W_]+|\S")
WINDOW = (-1, 0, 1)
SHAPES = {
    name: re.compile(pattern)
    for name, pattern in {
        "initial-capital": r"[A-Z].*",
        "capitalised": r"[A-Z][a-z]+",
        "all-capitals": r"[A-Z]+",
        "mixed-case": r".*(?:[a-z][A-Z]|[A-Z][A-Z][a-z]).*",
        "has-digit": r".*\d.*",
        "one-digit": r"\d",
        "two-digits": r"\d\d",
        "number": r"\d+",
        "letters-and-digits": r".*(?:[A-Za-z]\d|\d[A-Za-z]).*",
        "roman": r"[IVXDLCM]+",
        "greek": r"(?i)alpha|beta|gamma|delta|epsilon|zeta|eta|theta|kappa|lambda|sigma|omega",
        "punctuation": r"\W",
    }.items()
}


@lru_cache(maxsize=200_000)
def word_features(word):
    """A word's features at each place in the window. Cached, as a careful user would."""
    lower = word.lower()
    word_class = re.sub(r"\d", "0", re.sub("[a-z]", "a", re.sub("[A-Z]", "A", word)))
    features = [
        "word=" + lower,
        "lemma=" + re.sub(r"(?<=...)(?:ing|ed|es|s)$", "", lower),
        "class=" + word_class,
        "brief-class=" + re.sub(r"(.)\1+", r"\1", word_class),
        "number-class=" + re.sub(r"\d", "0", lower),
        "brief-number-class=" + re.sub(r"\d+", "0", lower),
    ]
    features += [name for name, shape in SHAPES.items() if shape.fullmatch(word)]
    for size in (2, 3, 4):
        if len(lower) > size:
            features += [f"prefix={lower[:size]}", f"suffix={lower[-size:]}"]
    for size in (2, 3):
        features += ["gram=" + lower[at : at + size] for at in range(len(lower) - size + 1)]
    return [[f"{offset}:{feature}" for feature in features] for offset in WINDOW]


def sentence_features(words):
    own = [word_features(word) for word in words]
    items = []
    for at in range(len(words)):
        item = []
        for place, offset in enumerate(WINDOW):
            if 0 <= at + offset < len(words):
                item += own[at + offset][place]
        items.append(item)
    return pycrfsuite.ItemSequence(items)


def label_of(token, names):
    for start, end in names:
        if start <= token.start() < end:
            return "B" if token.start() == start else "I"
    return "O"


def train(sentences_path, model_path):
    trainer = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.1, "max_iterations": 40}, verbose=False)
    for line in open(sentences_path, encoding="utf8"):
        sentence = json.loads(line)
        tokens = list(TOKEN.finditer(sentence["text"]))
        labels = [label_of(token, sentence["names"]) for token in tokens]
        trainer.append(sentence_features([token.group() for token in tokens]), labels)
    trainer.train(model_path)


def tag(model_path, articles_path):
    tagger = pycrfsuite.Tagger()
    tagger.open(model_path)
    articles = [json.loads(line) for line in open(articles_path, encoding="utf8")]
    mentions = native = 0
    start = time.perf_counter()
    for article in articles:
        for sentence in article["sentences"]:
            items = sentence_features(TOKEN.findall(sentence))
            before = time.perf_counter()
            labels = tagger.tag(items)
            native += time.perf_counter() - before
            mentions += labels.count("B")
    print(json.dumps({"seconds": time.perf_counter() - start, "nativeSeconds": native, "mentions": mentions}))


if __name__ == "__main__":
    {"train": train, "tag": tag}[sys.argv[1]](*sys.argv[2:])
