/** The state of unfinished work. `progress` runs from 0 to 1; `read` gives the best answer so far. */
export interface Draft<Value> {
  progress: number;
  read(): Value;
}

/**
 * Work that yields a better draft every few milliseconds and ends when it is precise enough.
 * A job owns its random stream, so its answer does not depend on which thread runs it, or when.
 */
export type Job<Value> = Generator<Draft<Value>, void, void>;

export function finish<Value>(job: Job<Value>): Value {
  let last: Draft<Value> | undefined;
  for (const draft of job) last = draft;
  if (!last) throw new Error('The job gave no result');
  return last.read();
}

/** A job of one step, for work that is short but may outlast a frame. */
export function* once<Value>(compute: () => Value): Job<Value> {
  const value = compute();
  yield { progress: 1, read: () => value };
}

/** The same job with its answer reshaped, for instance labelled with its place on a curve. */
export function* mapJob<From, To>(job: Job<From>, reshape: (value: From) => To): Job<To> {
  for (const { progress, read } of job) yield { progress, read: () => reshape(read()) };
}
