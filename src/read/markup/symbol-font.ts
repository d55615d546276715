const LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-¢£®°±³´»";
const SYMBOL = "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ-′≤→°±≥×≈";
const PRIVATE_USE_BASE = 0xf000;
const PRIVATE_USE = /[\uf020-\uf0ff]/g;

/** What text set in the Symbol font shows: there "a" is α, and "k" is κ. */
export function fromSymbolFont(text: string): string {
  return Array.from(fromPrivateUse(text), (character) => SYMBOL[LATIN.indexOf(character)] ?? character).join("");
}

/** Word and PDF writers store Symbol's characters in Unicode's private use area. */
export function fromPrivateUse(text: string): string {
  return text.replace(PRIVATE_USE, (character) => {
    const latin = String.fromCharCode(character.charCodeAt(0) - PRIVATE_USE_BASE);
    return SYMBOL[LATIN.indexOf(latin)] ?? latin;
  });
}
