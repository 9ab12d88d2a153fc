/** Half of one extreme value not yet seen, so that a run of equal values never reports an error of 0. */
export const UNSEEN = 0.5;

/** A running mean of values in a range of known width, with its standard error. */
export class Mean {
  private count = 0;
  private sum = 0;
  private squares = 0;

  constructor(private readonly width: number = 1) {}

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.squares += value * value;
  }

  get value(): number {
    return this.count === 0 ? 0 : this.sum / this.count;
  }

  get standardError(): number {
    if (this.count === 0) return this.width / 2;
    const spread = Math.max(0, this.squares - this.sum * this.value);
    return Math.sqrt(spread + UNSEEN * this.width ** 2) / this.count;
  }
}
