import type { Role } from "./flow.ts";

/** Turns lists of names by role into a look-up by name. */
export function roleTable(names: Partial<Record<Role, string>>): Map<string, Role> {
  return new Map(
    Object.entries(names).flatMap(([role, list]) => list.split(/\s+/).map((name) => [name, role as Role] as const)),
  );
}
