/** The standoff format of brat and the BioNLP shared tasks. */
import type { LabelledEntity } from "./labelled-sentence.ts";

/** A relation, event or attribute line: `R1 TAB Complex_formation Arg1:T5 Arg2:T7`. */
interface StandoffLink {
  id: string;
  type: string;
  /** The role is empty where the line gives a bare id. */
  targets: { role: string; id: string }[];
}

export interface Standoff {
  /** By id. Those joined by `Equiv` share their identity. */
  entities: Map<string, LabelledEntity>;
  links: StandoffLink[];
}

export function parseStandoff(annotations: string): Standoff {
  const entities = new Map<string, LabelledEntity>();
  const links: StandoffLink[] = [];
  for (const line of annotations.split(/\r?\n/)) {
    const [id, body] = line.split("\t");
    if (body === undefined || id.startsWith("#")) continue;
    const [head, ...fields] = body.trim().split(" ");
    if (id.startsWith("T")) {
      entities.set(id, { type: head, start: Number(fields[0]), end: Number(fields.at(-1)), identity: id });
    } else {
      const targets = fields
        .map((field) => field.split(":"))
        .map(([role, id]) => (id ? { role, id } : { role: "", id: role }));
      links.push({ id, type: head.split(":")[0], targets });
    }
  }
  for (const { targets } of links.filter((link) => link.type === "Equiv")) {
    const identities = targets.flatMap(({ id }) => entities.get(id)?.identity ?? []);
    for (const entity of entities.values()) if (identities.includes(entity.identity)) entity.identity = identities[0];
  }
  return { entities, links };
}
