import type { Job } from "../train/job.ts";
import { poolCoverage } from "./readers/coverage.ts";
import { compareTwins } from "./readers/twins.ts";
import type { ReportTable } from "./report.ts";

export async function evaluateReaders(job: Job): Promise<ReportTable[]> {
  return [await compareTwins(job), await poolCoverage(job)];
}
