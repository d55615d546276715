import type { Command } from "commander";
import { TRAINERS, type TrainerName } from "../../train/trainers.ts";
import { addJobOptions, type JobFlags, jobOf } from "../job-options.ts";
import { register as registerLabel } from "./train-label.ts";

const NAMES = Object.keys(TRAINERS) as TrainerName[];

export function register(program: Command): void {
  const train = program.command("train").description("rebuild the models, or fit them to your own articles and gold");
  addTrainer(
    train
      .command("all", { isDefault: true })
      .description("every model, or with --gold those that learn from it (the default)"),
    NAMES,
  );
  for (const name of NAMES) addTrainer(train.command(name).description(TRAINERS[name].description), [name]);
  registerLabel(train);
}

function addTrainer(command: Command, names: TrainerName[]): void {
  addJobOptions(command, { own: names.some((name) => TRAINERS[name].takesOwnGold) })
    .requiredOption("-o, --out <folder>", "where the models go; use it with `extract --models`")
    .action(async ({ out, ...flags }: JobFlags & { out: string }) => {
      const { mkdirSync } = await import("node:fs");
      const job = jobOf({ ...flags, models: out });
      mkdirSync(out, { recursive: true });
      for (const name of names.filter((one) => !job.own || TRAINERS[one].takesOwnGold)) {
        const started = performance.now();
        await (await TRAINERS[name].load())({ ...job, progress: (message) => job.progress(`${name}: ${message}`) });
        job.progress(`${name}: done in ${((performance.now() - started) / 1000).toFixed(0)} s`);
      }
    });
}
