import { TIE } from '../math/log-odds';
import { deriveSeed, GOLDEN_STEP, PER_WORD, scramble } from '../math/random';
import type { Network } from './network';
import { POLICIES } from './society';
import { CERTAIN } from './trust';

const ANY_NEWS = POLICIES.indexOf('any');
const NEVER = -1;

/** The one Laputa loop (Olsson, section 3). A step uses only values from its own start. */
export class Conversation {
  step = 0;
  readonly credence: Float64Array;
  /** Listeners whom a batch no longer updates, because nothing it reports of them can change. */
  readonly isSettled: Uint8Array;
  /** What each source said in the latest step: +1 for p, −1 for not-p, 0 for nothing. */
  readonly said: Int8Array;
  /** +1 for a speaker who leans to p, −1 to not-p, 0 if to neither. */
  readonly leaning: Int8Array;
  private readonly doubt: Float64Array;
  private readonly lastSpoke: Int32Array;
  private readonly lastHeard: Int32Array;
  private readonly lastInformant: Int32Array;
  /** When each inquirer last heard from someone other than her last informant. */
  private readonly lastHeardElsewhere: Int32Array;
  private readonly speaking: Int32Array;
  private seed = 0;

  constructor(
    readonly network: Network,
    readonly updateTrust: boolean,
  ) {
    const inquirers = network.logOdds.length;
    this.credence = new Float64Array(inquirers);
    this.isSettled = new Uint8Array(inquirers);
    this.leaning = new Int8Array(inquirers);
    this.doubt = new Float64Array(inquirers);
    this.lastHeard = new Int32Array(inquirers);
    this.lastInformant = new Int32Array(inquirers);
    this.lastHeardElsewhere = new Int32Array(inquirers);
    this.speaking = new Int32Array(inquirers + 1);
    this.said = new Int8Array(network.speaker.length);
    this.lastSpoke = new Int32Array(network.speaker.length);
  }

  begin(seed: number): void {
    this.seed = seed;
    this.step = 0;
    this.isSettled.fill(0);
    if (this.network.hasPolicies) {
      for (const times of [this.lastSpoke, this.lastHeard, this.lastHeardElsewhere]) times.fill(NEVER);
    }
    this.readBeliefs();
  }

  advance(): void {
    const { size, hasPolicies } = this.network;
    const key = deriveSeed(this.seed, this.step) | 0;
    for (let listener = 0; listener < size; listener++) {
      if (!this.isSettled[listener]) this.update(listener, this.listen(listener, key));
    }
    if (hasPolicies) this.rememberMessages();
    this.readBeliefs();
    this.step++;
  }

  private readBeliefs(): void {
    const { size, logOdds } = this.network;
    for (let inquirer = 0; inquirer < size; inquirer++) {
      if (this.isSettled[inquirer]) continue;
      const belief = logOdds[inquirer];
      const odds = Math.exp(-Math.abs(belief));
      const doubt = odds / (1 + odds);
      this.credence[inquirer] = belief > 0 ? 1 - doubt : doubt;
      this.leaning[inquirer] = +(belief > TIE) - +(belief < -TIE);
      // Only a credence of exactly 0 or 1 meets a threshold of 1.
      this.doubt[inquirer] = doubt === 0 && Number.isFinite(belief) ? Number.MIN_VALUE : doubt;
    }
  }

  /**
   * Lists the sources that speak to a listener. Luck depends on (seed, step, speaker, listener) alone, so
   * skipping or editing one part of a network changes no other's. Stored links need this to stay as it is.
   */
  private listen(listener: number, key: number): number {
    const { firstSource, speaker, chance, doubtAllowed, sincerity, aptitude, hasPolicies } = this.network;
    const { said, speaking, doubt, leaning } = this;
    const own = firstSource[listener];
    let count = 0;
    for (let source = own, end = firstSource[listener + 1]; source < end; source++) {
      const from = speaker[source];
      const luck = scramble((key + Math.imul((listener << 10) + from, GOLDEN_STEP)) | 0) * PER_WORD + 0.5;
      let message = +(luck < chance[source]);
      if (sincerity[source] !== 0)
        message *= +(doubt[from] <= doubtAllowed[source]) * sincerity[source] * leaning[from];
      else message *= 2 * +(luck < chance[source] * (source === own ? aptitude[listener] : 0.5)) - 1;
      if (hasPolicies && !this.hasNews(source, listener)) message = 0;
      said[source] = message;
      speaking[count] = source;
      count += message & 1;
    }
    return count;
  }

  /** Each message multiplies the odds by those of its source's mean trust (appendix, Theorem 2). */
  private update(listener: number, messages: number): void {
    const { logOdds, trust } = this.network;
    const { said, speaking, updateTrust } = this;
    const credence = this.credence[listener];
    const isCertain = Math.abs(logOdds[listener]) > CERTAIN;
    let ifTrue = 1;
    let ifFalse = 1;
    for (let at = 0; at < messages; at++) {
      const source = speaking[at];
      const message = said[source];
      const denies = (1 - message) >> 1;
      const likelihood = denies + message * trust.mean[source];
      ifTrue *= likelihood;
      ifFalse *= 1 - denies - message * trust.mean[source];
      // One logarithm serves many messages, short of underflow.
      if (at === messages - 1 || ifTrue * ifFalse < 1e-200) {
        logOdds[listener] += Math.log(ifTrue / ifFalse);
        ifTrue = ifFalse = 1;
      }
      if (!updateTrust) continue;
      if (isCertain) trust.hearInCertainty(source, message === this.leaning[listener]);
      else trust.hearInDoubt(source, denies + message * credence);
    }
  }

  /** Whether the link's evidence policy lets its speaker speak (Olsson, footnote 3). */
  private hasNews(source: number, listener: number): boolean {
    const { policy, speaker, firstSource } = this.network;
    if (policy[source] === 0) return true;
    const from = speaker[source];
    let news = this.lastSpoke[firstSource[from]];
    if (policy[source] === ANY_NEWS) {
      news = Math.max(
        news,
        this.lastInformant[from] === listener ? this.lastHeardElsewhere[from] : this.lastHeard[from],
      );
    }
    return news !== NEVER && news >= this.lastSpoke[source];
  }

  private rememberMessages(): void {
    const { size, firstSource, speaker } = this.network;
    for (let listener = 0; listener < size; listener++) {
      for (let source = firstSource[listener]; source < firstSource[listener + 1]; source++) {
        if (this.said[source] === 0) continue;
        this.lastSpoke[source] = this.step;
        if (speaker[source] !== this.lastInformant[listener])
          this.lastHeardElsewhere[listener] = this.lastHeard[listener];
        this.lastInformant[listener] = speaker[source];
        this.lastHeard[listener] = this.step;
      }
    }
  }
}
