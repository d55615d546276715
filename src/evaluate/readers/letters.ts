/** What is left of a text when spaces, hyphens and punctuation, in which formats rightly differ, are set aside. */
export function lettersOf(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
