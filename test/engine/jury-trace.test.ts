import { mean } from 'es-toolkit';
import { expect, test } from 'vitest';
import {
  compareProcedures,
  drawImpression,
  impressionDensity,
  impressionOf,
  logit,
  Random,
  runJury,
  twoKinds,
} from '../../src/engine';
import { impressionQuantile } from '../../src/engine/deliberation/impression';
import { errorOfShare, expectToAgree } from '../agree';

const juries = (runs, input) => Array.from({ length: runs }, (_, seed) => runJury({ listeners: [], ...input, seed }));
const shareOf = (items, isCounted) => mean(items.map((item) => +isCounted(item)));

test('r = 0.75 and c = 0.6 give Beta(2, 1.625) on (0.35, 1), with its mode at r', () => {
  const impression = impressionOf(0.75, 0.6);
  expect([impression.low, impression.high, impression.beta].map((value) => value.toFixed(9))).toEqual([
    '0.350000000',
    '1.000000000',
    '1.625000000',
  ]);
  const peak = impressionDensity(impression, 0.75);
  expect(Math.max(impressionDensity(impression, 0.749), impressionDensity(impression, 0.751))).toBeLessThan(peak);
});

test('draws and quantiles describe the same distribution', () => {
  const random = new Random(1);
  for (const impression of [impressionOf(0.75, 0.6), impressionOf(0.02, 0)]) {
    const draws = Array.from({ length: 50_000 }, () => drawImpression(impression, random));
    for (const share of [0.01, 0.3, 0.9]) {
      const quantile = impressionQuantile(impression, share);
      expectToAgree(
        shareOf(draws, (draw) => draw < quantile),
        share,
        errorOfShare(share, draws.length),
      );
    }
  }
});

test('each belief moves by the weights of the others’ votes (eq. 8)', () => {
  const { rounds } = runJury({ group: twoKinds(7, 0.6, 0.7, 0.3), seed: 5, untilRound: 4 });
  expect(rounds.length).toBeGreaterThanOrEqual(5);
  rounds.slice(1).forEach((round, before) =>
    round.estimates.forEach((estimates, listener) => {
      const weights = estimates.map((estimate, speaker) =>
        speaker === listener ? 0 : rounds[before].votes[speaker] ? logit(estimate) : -logit(estimate),
      );
      expect(round.logOdds[listener] - rounds[before].logOdds[listener]).toBeCloseTo(7 * mean(weights), 9);
    }),
  );
});

test('traces add up to the estimate, rescued and spoiled juries included', () => {
  const group = twoKinds(8, 0.5, 0.8, 0.4);
  const traces = juries(20_000, { group, maxRounds: 6 });
  const found = compareProcedures({ group, maxRounds: 6, seed: 1, standardError: 0.001 });
  const rescued = shareOf(traces, (trace) => !trace.votingRight && trace.deliberationRight);
  const spoiled = shareOf(traces, (trace) => trace.votingRight && !trace.deliberationRight);
  expectToAgree(found.rescued, rescued, found.errors.rescued, errorOfShare(rescued, traces.length));
  expectToAgree(found.spoiled, spoiled, found.errors.spoiled, errorOfShare(spoiled, traces.length));
});

test('against Corollary 1, about 2% of right majorities end wrong though every estimate is above ½', () => {
  const traces = juries(20_000, {
    group: [{ count: 5, reliability: 0.7 }],
    secondOrder: { start: 0.85, max: 0.85, rounds: 1 },
  });
  const rightAtFirst = traces.filter((trace) => trace.votingRight);
  expect(impressionOf(0.7, 0.85).low).toBeGreaterThan(0.5);
  const share = shareOf(rightAtFirst, (trace) => trace.verdict === 'wrong');
  expect(Math.abs(share - 0.02)).toBeLessThan(0.005 + 4 * errorOfShare(share, rightAtFirst.length));
});

test('Figure 3b’s juries are right together after one round, and not after two', () => {
  const traces = juries(2000, { group: twoKinds(27, 0.25, 0.7, 0.25), untilRound: 2, maxRounds: 2 });
  const unanimousIn = (round) => shareOf(traces, (trace) => trace.rounds[round].votes.every(Boolean));
  expectToAgree(unanimousIn(1), 0.72, errorOfShare(0.72, traces.length));
  expect(unanimousIn(2)).toBeLessThan(0.02);
});

test('a stored jury replays', () => {
  const inputs = [
    { group: twoKinds(5, 0.6, 0.7, 0.3) },
    { group: { size: 4, range: [0.3, 0.8] }, impressions: 'lasting', openingCredence: 'reliability' },
  ];
  const replays = inputs.map((input) =>
    runJury({ ...input, seed: 1957, untilRound: 3 })
      .rounds.slice(0, 4)
      .map((round) => round.logOdds.map((value) => value.toFixed(9)).join(' ')),
  );
  expect(replays).toMatchInlineSnapshot(`
    [
      [
        "-1.374059287 1.570205430 -0.785938744 2.052759858 1.267756893",
        "-2.356203805 -1.104289579 -3.571178312 -1.049676864 -0.010198015",
        "-0.748416417 -3.551469366 -2.238129063 -6.221816258 -3.524758972",
        "1.817190482 -2.261593135 -4.617517671 -7.156718220 -5.393391696",
      ],
      [
        "-0.983730364 0.397285096 0.164769904 0.522845473",
        "0.632695671 -0.134525369 -1.633919205 0.605322278",
        "1.125984005 1.086545633 1.857487476 0.583727355",
        "2.633573447 3.488389750 3.524503987 0.031346558",
      ],
    ]
  `);
});
