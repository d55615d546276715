/** The end of step 1: "alpha- and beta-catenin" becomes "alpha-catenin and beta-catenin". */
import { inConcepts, isProtein } from "../patterns/grammar.ts";
import { termOf } from "../terms.ts";
import type { Word } from "../words.ts";

/** A word that may have borrowed its missing part from a neighbour. Its offsets stay those of its own part. */
export interface SimpleWord extends Word {
  completed?: string;
}

/** How many words away the whole compound may be, as in "alpha-, beta- and gamma-catenin". */
const MAX_DISTANCE = 10;
const HYPHEN = /[-\u2010\u2011]/;
const COMPOUND = /^([\p{L}\p{N}]{1,40})[-\u2010\u2011]([\p{L}\p{N}]{1,40})/u;
const MAX_COMPOUND_LENGTH = 81;

const isLink = inConcepts("w-coordinator", "w-comma");

export function completeHyphenated(words: readonly Word[], text: string): readonly SimpleWord[] {
  const compoundAt = ({ start }: Word): RegExpExecArray | null =>
    COMPOUND.exec(text.slice(start, start + MAX_COMPOUND_LENGTH));
  const isHyphen = (word: Word | undefined): word is Word => word?.term.lower === "-" && HYPHEN.test(word.term.text);
  const result: SimpleWord[] = [];
  for (let index = 0; index < words.length; index++) {
    const [word, next] = [words[index], words[index + 1]];
    if (isHyphen(next) && word.end === next.start && isLink(words[index + 2])) {
      const donor = words
        .slice(index + 3, index + MAX_DISTANCE)
        .map(compoundAt)
        .find(Boolean);
      if (donor) {
        result.push(complete(word, `${text.slice(word.start, word.end)}-${donor[2]}`));
        index++;
        continue;
      }
    } else if (isHyphen(word) && word.end === next?.start && isLink(words[index - 1])) {
      const donor = words
        .slice(Math.max(0, index - MAX_DISTANCE), index)
        .map(compoundAt)
        .findLast(Boolean);
      if (donor) {
        result.push(complete(next, `${donor[1]}-${text.slice(next.start, next.end)}`));
        index++;
        continue;
      }
    }
    result.push(word);
  }
  return result;
}

function complete(word: Word, completed: string): SimpleWord {
  return { ...word, term: isProtein(word) ? word.term : termOf(completed), completed };
}
