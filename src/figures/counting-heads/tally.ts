export type Majority = 'right' | 'wrong' | 'tied';

export function majorityOf(rightVotes: number, size: number): Majority {
  return 2 * rightVotes > size ? 'right' : 2 * rightVotes < size ? 'wrong' : 'tied';
}

export function countOf<Item>(items: Item[], wanted: Item): number {
  return items.filter((item) => item === wanted).length;
}
