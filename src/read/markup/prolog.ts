/** The name of the first element, if the text starts as XML or HTML does. */
export function rootElementOf(text: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  const tags = /<!--|<([A-Za-z_][\w:.-]*)(?=[\s/>])/g;
  for (let match = tags.exec(text); match; match = tags.exec(text)) {
    if (match[1]) return match[1];
    tags.lastIndex = text.indexOf("-->", match.index);
    if (tags.lastIndex < 0) break;
  }
  return undefined;
}
