import type { Experiment } from "../model/interaction.ts";

export const ROLES = ["bait", "prey", "enzyme", "substrate"] as const;

/** The experiment with each role's protein renumbered. */
export function withRoles(experiment: Experiment, renumber: (protein: number) => number): Experiment {
  const renumbered = { ...experiment };
  for (const role of ROLES) {
    const protein = experiment[role];
    if (protein !== undefined) renumbered[role] = renumber(protein);
  }
  return renumbered;
}
