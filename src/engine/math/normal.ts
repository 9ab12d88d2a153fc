/** The chance that a standard normal exceeds z, by Marsaglia's (2004) series and Laplace's fraction. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  if (z > 3) {
    let fraction = z;
    for (let depth = 40; depth > 0; depth--) fraction = z + depth / fraction;
    return normalDensity(z) / fraction;
  }
  let sum = 0;
  for (let term = z, odd = 3; sum + term !== sum; odd += 2) {
    sum += term;
    term *= (z * z) / odd;
  }
  return 0.5 - sum * normalDensity(z);
}

function normalDensity(z: number): number {
  return Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI);
}

/** The z that a standard normal exceeds with the given chance, by Newton's method on the log. */
export function normalTailInverse(chance: number): number {
  if (chance > 0.5) return -normalTailInverse(1 - chance);
  let z = Math.sqrt(-2 * Math.log(2 * chance));
  for (let move = 1; Math.abs(move) > 1e-7; z += move) {
    const tail = normalTail(z);
    move = (Math.log(tail / chance) * tail) / normalDensity(z);
  }
  return z;
}
