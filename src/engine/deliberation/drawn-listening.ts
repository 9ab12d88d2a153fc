import type { Random } from '../math/random';
import { groupOf } from '../voting/group';
import type { Jury, Listening } from './jury';
import { TunedListening } from './tuned-listening';

/** A drawn reliability moves to the middle of one of this many cells, so that juries share their tables. */
const CELLS = 128;

/** The tuned sampler for jurors drawn from a range, who differ from jury to jury. */
export class DrawnListening implements Listening {
  private present: Listening;

  constructor(
    private readonly jury: Jury,
    private readonly range: [number, number],
    private readonly random: Random,
  ) {
    this.present = this.tune();
  }

  openingVote(): number {
    return (this.present = this.tune()).openingVote();
  }

  nextVote(round: number): number {
    return this.present.nextVote(round);
  }

  evidence(): number {
    return this.present.evidence();
  }

  private tune(): Listening {
    const { reliability } = this.jury;
    const [low, high] = this.range;
    const cell = (high - low) / CELLS;
    if (cell > 0) reliability.set(reliability.map((r) => low + cell * (Math.floor((r - low) / cell) + 0.5)));
    return new TunedListening(this.jury, groupOf([...reliability]), this.random);
  }
}
