import { deriveSeed, runJury, type Job, type JuryInput, type JuryTrace } from '../../engine';

const JURIES_PER_DRAFT = 20;

export interface Shares {
  runs: number;
  /** One for each question asked of the juries. */
  shares: number[];
}

/** The standard error of a share of independent runs, kept above 0 when every run so far agrees. */
export const errorOfShare = (share: number, runs: number): number =>
  Math.sqrt((share * (1 - share) + 0.5 / runs) / runs);

/** Many juries in full, for what a comparison cannot say: a fixed opening vote, or rounds after the verdict. */
export function* replayJob(input: JuryInput, juries: number, ask: (trace: JuryTrace) => boolean[]): Job<Shares> {
  let counts: number[] = [];
  for (let runs = 1; runs <= juries; runs++) {
    const answers = ask(runJury({ ...input, seed: deriveSeed(input.seed, runs), listeners: [] }));
    counts = answers.map((isSo, at) => (counts[at] ?? 0) + Number(isSo));
    if (runs % JURIES_PER_DRAFT !== 0 && runs !== juries) continue;
    const draft = { runs, shares: counts.map((count) => count / runs) };
    yield { progress: runs / juries, read: () => draft };
  }
}
