function refuse(field: string, allowed: string, value: unknown): never {
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
  throw new RangeError(`${field} must be ${allowed}; got ${shown?.slice(0, 60) ?? 'nothing'}`);
}

export function checkBetween(field: string, value: number, min: number, max: number): void {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    refuse(field, `a number from ${min} to ${max}`, value);
  }
}

export function checkChance(field: string, value: number): void {
  checkBetween(field, value, 0, 1);
}

export function checkUncertain(field: string, value: number): void {
  if (typeof value !== 'number' || !(value > 0 && value < 1)) {
    refuse(field, 'a number strictly between 0 and 1', value);
  }
}

export function checkWhole(field: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    refuse(field, `a whole number from ${min} to ${max}`, value);
  }
}

export function checkSeed(seed: number): void {
  checkWhole('seed', seed, 0, 2 ** 32 - 1);
}

/** For optional fields: leaving one out is allowed. */
export function checkOption<T>(field: string, value: T | undefined, options: readonly T[]): void {
  if (value !== undefined && !options.includes(value)) refuse(field, `one of ${options.join(', ')}`, value);
}

export function checkList(field: string, value: readonly unknown[], min: number, max: number): void {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    refuse(field, `a list of ${min === max ? min : `${min} to ${max}`} items`, value);
  }
}

export function checkRange(field: string, range: readonly [number, number]): void {
  checkList(field, range, 2, 2);
  checkChance(`${field}[0]`, range[0]);
  checkBetween(`${field}[1]`, range[1], range[0], 1);
}

export function checkObject(field: string, value: unknown, shape: string): void {
  if (typeof value !== 'object' || value === null) refuse(field, shape, value);
}
