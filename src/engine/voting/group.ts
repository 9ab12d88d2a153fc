import { checkChance, checkList, checkObject, checkWhole } from '../math/check';

export interface Kind {
  count: number;
  /** The chance that a juror of this kind votes right. */
  reliability: number;
  /** In deliberation, this kind's own starting second-order reliability. */
  secondOrderStart?: number;
}

export type Group = Kind[];

export const MAX_VOTERS = 100_001;

export function sizeOf(group: Group): number {
  return group.reduce((size, { count }) => size + count, 0);
}

export function checkGroup(group: Group, maxSize = MAX_VOTERS, checkReliability = checkChance): void {
  checkList('group', group, 1, maxSize);
  group.forEach((kind, at) => {
    checkObject(`group[${at}]`, kind, '{ count, reliability }');
    checkWhole(`group[${at}].count`, kind.count, 0, maxSize);
    checkReliability(`group[${at}].reliability`, kind.reliability);
    if (kind.secondOrderStart !== undefined) checkChance(`group[${at}].secondOrderStart`, kind.secondOrderStart);
  });
  checkWhole('the size of group', sizeOf(group), 1, maxSize);
}

/** One kind for each juror. */
export function groupOf(reliabilities: number[]): Group {
  return reliabilities.map((reliability) => ({ count: 1, reliability }));
}

/** "A share of n jurors", rounded half up. The nudge keeps 0.7 × 45 from falling short of 31.5. */
export function countOfShare(share: number, size: number): number {
  return Math.floor(share * size + 0.5 + 1e-9);
}

/** A share of the jurors at one reliability and the rest at another, as in Hartmann & Rafiee Rad's figures. */
export function twoKinds(size: number, share: number, first: number, rest: number): Group {
  checkChance('share', share);
  const count = countOfShare(share, size);
  return [
    { count, reliability: first },
    { count: size - count, reliability: rest },
  ];
}
