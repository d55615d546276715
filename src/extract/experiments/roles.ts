import type { Mention } from "../../model/mention.ts";
import type { Finding } from "../finding.ts";

/** How far beside a name its tag or role can stand. */
const REACH = 40;

const BEFORE_BAIT =
  /(?:\b(?:GST|MBP|TAP|anti|α)[-–‐ ]|\b(?:GST|MBP|TAP)-tagged (?:\w+ )?|\bimmobili[sz]ed |\bantibod(?:y|ies) (?:to|against) )$/i;
const AFTER_BAIT =
  /^(?:[-–‐](?:TAP|GST)\b|(?: \w+){0,3} as (?:an? |the )?bait| (?:immunoprecipitates?|immunocomplex(?:es)?|IPs?)\b(?! with)| antibod)/;
const FIRST_CATCHES =
  /^ (?:\w+ ){0,3}(?<!was |were |is |be )(?:pull(?:ed|s)?[- ]down|(?:co-?)?(?:immuno)?precipitate[ds]?) (?!with|by)(?:[\w-]+[ -]){0,2}$/;
const SECOND_CATCHES = /(?:pulled[- ]down|precipitate[ds]?|co-?purifie[ds]) (?:\w+ )?(?:with|by) (?:[\w-]+[ -]){0,2}$/;

const MODIFY = "(?:de|poly-?|mono-?)?(?:phosphoryl|ubiquitin|ubiquityl|acetyl|methyl|sumoyl|neddyl|hydroxyl)at";
const FIRST_ACTS = new RegExp(
  `^ (?:\\w+ ){0,3}(?:${MODIFY}e[sd]?|cleave[sd]?) (?!by|in|at|on|and)(?:[\\w-]+[ -]){0,2}$`,
  "i",
);
const SECOND_ACTS = new RegExp(
  `(?:${MODIFY}(?:ed|ion)|cleaved|cleavage) (?:\\w+ ){0,3}by (?:\\w+ ){0,2}$|substrate (?:of|for) (?:\\w+ ){0,2}$`,
  "i",
);
const MODIFICATION_OF = new RegExp(`(?:${MODIFY}ion|cleavage) of (?:\\w+ )?$`, "i");

/** The two proteins of a finding, as indexes, with the one that catches or modifies the other first. */
export type Directed = [active: number, passive: number];

const textBefore = (text: string, { start }: Mention): string => text.slice(Math.max(0, start - REACH), start);

export function isMarkedAsBait(text: string, mention: Mention): boolean {
  return BEFORE_BAIT.test(textBefore(text, mention)) || AFTER_BAIT.test(text.slice(mention.end, mention.end + REACH));
}

function directed({ first, second }: Finding, firstIsActive: boolean, secondIsActive: boolean): Directed | undefined {
  if (firstIsActive === secondIsActive) return undefined;
  return firstIsActive ? [first.protein, second.protein] : [second.protein, first.protein];
}

/** The words between a finding's mentions, where they are close enough for one verb to join them. */
function textBetween(text: string, { first, second }: Finding): string {
  return second.start - first.end <= 2 * REACH ? text.slice(first.end, second.start) : "";
}

export function baitAndPrey(text: string, finding: Finding): Directed | undefined {
  const between = textBetween(text, finding);
  return (
    directed(finding, isMarkedAsBait(text, finding.first), isMarkedAsBait(text, finding.second)) ??
    directed(finding, FIRST_CATCHES.test(between), SECOND_CATCHES.test(between))
  );
}

export function enzymeAndSubstrate(text: string, finding: Finding): Directed | undefined {
  const between = textBetween(text, finding);
  const isNominal = /^ by (?:\w+ ){0,2}$/.test(between) && MODIFICATION_OF.test(textBefore(text, finding.first));
  return directed(finding, FIRST_ACTS.test(between), isNominal || SECOND_ACTS.test(between));
}
