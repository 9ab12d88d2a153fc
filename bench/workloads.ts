import type { plainBatch } from './plain';

type Setup = Parameters<typeof plainBatch>[0];

/** The share of stronger jurors, their reliability and the rest's, in Hartmann & Rafiee Rad's Figure 4. */
export const FIGURE_4: Record<string, [number, number, number]> = {
  a: [2 / 3, 0.7, 0.25],
  b: [3 / 4, 0.6, 0.35],
  c: [1 / 3, 0.8, 0.4],
  d: [1 / 5, 0.95, 0.45],
};

export const USUAL_RULES = { secondOrder: { start: 0.6, max: 0.9, rounds: 10 }, maxRounds: 50 };

export const CLOSED_ROOM: Setup = {
  steps: 10,
  size: [2, 20],
  linkChance: 1,
  credence: { uniform: [0.5, 0.7] },
  activity: 0,
  aptitude: 0.5,
  inquiryTrust: 0.5,
  listenChance: { uniform: [0, 1] },
  threshold: { uniform: [0.5, 0.7] },
  trust: { uniform: [0.6, 0.8] },
  trustStrength: 10,
};

export const OPEN_FIELD: Setup = {
  ...CLOSED_ROOM,
  steps: 100,
  linkChance: 0.25,
  credence: { uniform: [0, 1] },
  activity: { uniform: [0, 1] },
  aptitude: 0.6,
  inquiryTrust: 0.65,
  threshold: { uniform: [0.5, 1] },
};
