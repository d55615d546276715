import { isHiddenFolder, isHousekeeping, isPmcFullText, isPmcPackage } from "../file-names.ts";
import { LIMITS } from "../limits.ts";
import type { InputItem } from "../unit.ts";
import type { Member } from "./member.ts";

/**
 * The items of an archive's members. In a PMC package the JATS stands for the article, so the other members' items
 * wait until it turns up, or until the package ends without one.
 */
export async function* archiveItems(
  archive: string,
  members: AsyncIterable<Member> | Iterable<Member>,
  itemsOf: (member: Member, source: string) => AsyncIterable<InputItem>,
): AsyncIterable<InputItem> {
  let current = { folder: "", hasFullText: false, waiting: [] as InputItem[], waitingBytes: 0 };
  try {
    for await (const member of members) {
      const source = `${archive}:${member.path}`;
      const folders = member.path.split("/");
      const name = folders.pop() ?? "";
      const folder = folders.find(isPmcPackage) ?? "";
      if (folder !== current.folder) {
        yield* current.waiting.splice(0);
        current = { folder, hasFullText: false, waiting: [], waitingBytes: 0 };
      }
      if (isHousekeeping(name) || folders.some(isHiddenFolder)) yield { kind: "skipped", source };
      else if (folder === "") yield* itemsOf(member, source);
      else if (isPmcFullText(name)) {
        current.hasFullText = true;
        yield* current.waiting.splice(0).map(asSkipped);
        yield* itemsOf(member, source);
      } else if (current.hasFullText) yield { kind: "skipped", source };
      else {
        for await (const item of itemsOf(member, source)) {
          current.waiting.push(item);
          current.waitingBytes += item.kind === "unit" && "bytes" in item.unit ? item.unit.bytes.length : 0;
          if (current.waitingBytes > LIMITS.articleBytes) yield* current.waiting.splice(0);
        }
      }
    }
  } catch (error) {
    yield* current.waiting;
    throw error;
  }
  yield* current.waiting;
}

function asSkipped(item: InputItem): InputItem {
  return { kind: "skipped", source: item.kind === "unit" ? item.unit.source : item.source };
}
