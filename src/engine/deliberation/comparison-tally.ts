import { ControlledMean } from '../math/controlled-mean';
import { probabilityOf } from '../math/log-odds';
import { Mean } from '../math/mean';
import { majorityAccuracy } from '../voting/majority';
import { bestRule } from '../voting/weighted';
import type { Verdict } from './jury';
import type { Rules } from './rules';

export interface Comparison {
  /** P_V, exact. */
  voting: number;
  /** P_D. */
  deliberation: number;
  /** Δ = P_D − P_V = rescued − spoiled. */
  delta: number;
  /** P_W, the ceiling. */
  weighted: number;
  /** The shares of all juries whose opening majority is wrong and verdict right, and the reverse. */
  rescued: number;
  spoiled: number;
  hung: number;
  /** The share of all juries that hang although their opening majority is right. */
  hungFromRight: number;
  meanRounds: number;
  runs: number;
  /** Of `deliberation`, and so of `delta`. */
  standardError: number;
  /** Standard errors of the rest. That of `weighted` is a bound on its binning, unless the group is drawn. */
  errors: Record<'weighted' | 'rescued' | 'spoiled' | 'hung' | 'meanRounds', number>;
}

/**
 * Jurors never see the truth, so a run and its mirror image, with every vote flipped, unfold alike. Only
 * their opening votes differ in likelihood. Each run is therefore scored as both, in proportion to those
 * likelihoods, which removes much of the noise and adds no bias. P_V and P_W, being exact, remove more.
 */
export class ComparisonTally {
  runs = 0;
  private readonly voting: number;
  private readonly best: { accuracy: number; error: number } | undefined;
  private readonly knownBest: number;
  private readonly usesBest: number;
  private readonly hungScore: number;
  private readonly delta = new ControlledMean();
  private readonly rescued = new Mean();
  private readonly spoiled = new Mean();
  private readonly hung = new Mean();
  private readonly hungFromRight = new Mean();
  private readonly weighted = new Mean(0.5);
  private readonly rounds = new Mean();

  constructor({ group, whenHung }: Rules) {
    // A juror drawn from a range votes right with the range's mean chance, independently of the others.
    const kinds = Array.isArray(group)
      ? group
      : [{ count: group.size, reliability: (group.range[0] + group.range[1]) / 2 }];
    this.voting = majorityAccuracy(kinds);
    this.best = Array.isArray(group) ? bestRule(group) : undefined;
    this.knownBest = this.best?.accuracy ?? 0;
    this.usesBest = +(this.best !== undefined && this.best.error < 1e-6);
    this.hungScore = whenHung === 'coin' ? 0.5 : 0;
  }

  /** `evidence` is the log-odds that the opening votes give the truth. */
  add(openingMargin: number, evidence: number, verdict: Verdict, rounds: number): void {
    const upright = probabilityOf(evidence);
    const majority = (1 + +(openingMargin > 0) - +(openingMargin < 0)) / 2;
    const isHung = verdict === 'hung';
    const score = isHung ? this.hungScore : +(verdict === 'right');
    const mirrorScore = isHung ? score : 1 - score;
    const rescued = upright * (1 - majority) * score + (1 - upright) * majority * mirrorScore;
    const spoiled = upright * majority * (1 - score) + (1 - upright) * (1 - majority) * (1 - mirrorScore);
    const voting = upright * majority + (1 - upright) * (1 - majority);
    const best = 0.5 + Math.abs(upright - 0.5);
    this.delta.add(rescued - spoiled, voting - this.voting, this.usesBest * (best - this.knownBest));
    this.rescued.add(rescued);
    this.spoiled.add(spoiled);
    if (!this.best) this.weighted.add(best);
    this.hung.add(+isHung);
    this.hungFromRight.add(+isHung * voting);
    this.rounds.add(rounds);
    this.runs++;
  }

  read(): Comparison {
    const { voting, best, runs } = this;
    const { value, standardError } = this.delta.read();
    const delta = Math.min(1 - voting, Math.max(-voting, value));
    // The rarer of the two is the better measured, and the other follows from Δ.
    const rarer = delta > 0 ? this.spoiled : this.rescued;
    const commonerError = Math.hypot(rarer.standardError, standardError);
    return {
      voting,
      deliberation: voting + delta,
      delta,
      weighted: best?.accuracy ?? this.weighted.value,
      rescued: rarer.value + Math.max(0, delta),
      spoiled: rarer.value + Math.max(0, -delta),
      hung: this.hung.value,
      hungFromRight: this.hungFromRight.value,
      meanRounds: this.rounds.value,
      runs,
      standardError,
      errors: {
        weighted: best?.error ?? this.weighted.standardError,
        rescued: delta > 0 ? commonerError : rarer.standardError,
        spoiled: delta > 0 ? rarer.standardError : commonerError,
        hung: this.hung.standardError,
        meanRounds: this.rounds.standardError,
      },
    };
  }
}
