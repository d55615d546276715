/** Publishers give a Creative Commons licence as an address, a short name or a paragraph. */

const PUBLIC_DOMAIN = /\bCC[ -]?0\b|publicdomain\/zero/i;
const ATTRIBUTION = /\bCC[ _-]?BY|creativecommons\.org\/licenses\/by|Creative Commons\W+(?:by )?Attribution/i;
const RESTRICTIONS = {
  NC: /\bBY[ _-]NC|non\W?commercial/i,
  ND: /\b(?:BY|NC)[ _-]ND|no\W?deriv/i,
  SA: /\b(?:BY|NC)[ _-]SA\b|share\W?alike/i,
};
const SHORT_NAME = /^CC[ -]?(?:0|BY(?:[ -](?:NC|ND|SA))*)$/i;

/** As "CC BY-NC" or "CC0", whatever the version; null for any other licence. */
export function creativeCommonsName(licence: string | null): string | null {
  if (licence === null) return null;
  // BioMed Central's paragraph also names CC0, which it applies only to the data.
  if (!ATTRIBUTION.test(licence)) return PUBLIC_DOMAIN.test(licence) ? "CC0" : null;
  const restrictions = Object.entries(RESTRICTIONS).filter(([, pattern]) => pattern.test(licence));
  return ["CC BY", ...restrictions.map(([name]) => name)].join("-");
}

export const isShortName = (text: string): boolean => SHORT_NAME.test(text.trim());
