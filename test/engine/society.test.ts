import { mean } from 'es-toolkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPEN_FIELD } from '../../bench/workloads';
import { exactCredences, hearReports, runSociety, societyOfTrial, trustCurve } from '../../src/engine';
import { errorOfShare, expectToAgree } from '../agree';
import references from '../reference/societies.json';

const bell = (mean, strength = 5) => ({ mean, strength });
const link = (from, to, more = {}) => ({ from, to, listenChance: 1, threshold: 0.6, trust: bell(0.7), ...more });
const reports = (count, source, says) => Array(count).fill([{ source, says }]);

test.each(references)('reference: $name', ({ input, expected }) => {
  const found = runSociety({ ...input, seed: 1 });
  for (const table of ['credence', 'trust']) {
    expect(found[table]).toEqual(expected[table].map((row) => row.map((value) => expect.closeTo(value, 6))));
  }
});

test('Table 1: belief follows trust, and trust follows expectation', async () => {
  const percent = fc.oneof(fc.constant(50), fc.integer({ min: 1, max: 99 }));
  const signOf = (change) => (Math.abs(change) < 1e-12 ? 0 : Math.sign(change));
  await fc.assert(
    fc.property(percent, percent, fc.constantFrom(1, -1), (credence, trust, says) => {
      const [before, after] = hearReports({
        credence: credence / 100,
        sources: [bell(trust / 100)],
        steps: reports(1, 0, says),
      });
      expect(signOf(after.credence - before.credence)).toBe(signOf(says * (trust - 50)));
      expect(signOf(after.trust[0] - before.trust[0])).toBe(signOf(says * (credence - 50)));
    }),
    { numRuns: 300 },
  );
});

test('the appendix: 0.8 with trusts 0.7 and 0.9 gives 0.99', () => {
  const inquirers = [{ credence: 0.8 }, { credence: 1 }, { credence: 1 }];
  const { credence } = runSociety({
    inquirers,
    links: [link(1, 0), link(2, 0, { trust: bell(0.9) })],
    steps: 1,
    seed: 1,
  });
  expect(credence[1]).toEqual([expect.closeTo(0.99, 2), 1, 1]);
});

test('the Laputa log of Hahn, Hansen and Olsson fits to 0.001', () => {
  const near = (value) => ({ asymmetricMatch: (found) => Math.abs(found - value) <= 0.001 });
  expect(hearReports({ credence: 0.27923, sources: [bell(0.642)], steps: reports(1, 0, -1) })[1]).toEqual({
    credence: near(0.17761),
    trust: [near(0.672)],
  });
  const steps = [
    [
      { source: 0, says: 1 },
      { source: 1, says: -1 },
    ],
    ...reports(1, 0, -1),
    ...reports(1, 1, -1),
  ];
  expect(hearReports({ credence: 0.91, sources: [bell(0.371), bell(0.656)], steps }).slice(1)).toEqual([
    { credence: near(0.75815), trust: [near(0.452), near(0.573)] },
    { credence: near(0.7916), trust: [near(0.414), near(0.573)] },
    { credence: near(0.73859), trust: [near(0.414), near(0.525)] },
  ]);
});

test('Laputa departs from the exact posterior, and favours what it hears first', () => {
  const doubter = { credence: 0.1, sources: [bell(0.65)], steps: reports(10, 0, 1) };
  expect(hearReports(doubter).at(-1)!.credence).toBeCloseTo(0.006, 3);
  expect(exactCredences(doubter).at(-1)).toBeCloseTo(0.62, 2);
  const torn = {
    credence: 0.5,
    sources: [bell(0.65, 10), bell(0.65, 10)],
    steps: [...reports(5, 0, 1), ...reports(5, 1, -1)],
  };
  expect(hearReports(torn).at(-1)!.credence).toBeCloseTo(0.91, 2);
  expect(exactCredences(torn).at(-1)).toBeCloseTo(0.5, 12);
});

test('after 1,000 steps trust is still the mean of its density', () => {
  const input = societyOfTrial({ ...OPEN_FIELD, size: [4, 4], linkChance: 1, aptitude: 0.5, steps: 1000, seed: 3 }, 0);
  const { credence, messages, trust } = runSociety(input);
  input.links.forEach(({ to, trust: prior }, at) => {
    const agreements = messages.flatMap((said, step) =>
      said[at] === 0 ? [] : said[at] > 0 ? credence[step - 1][to] : 1 - credence[step - 1][to],
    );
    expect(mean(trustCurve(prior, agreements, 20_000).map(({ x, y }) => x * y))).toBeCloseTo(trust[1000][at], 6);
  });
});

test('distrusting truth-tellers and trusting liars believe the same', async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const society = societyOfTrial(
        { ...OPEN_FIELD, size: [2, 6], linkChance: 0.8, trust: { uniform: [0.2, 0.5] }, steps: 8, seed },
        0,
      );
      const links = society.links.map((one) => ({
        ...one,
        threshold: 1 - one.threshold,
        trust: { ...one.trust, mean: 1 - one.trust.mean },
      }));
      expect(runSociety({ ...society, links }).credence[8]).toEqual(
        runSociety(society).credence[8].map((value) => expect.closeTo(value, 8)),
      );
    }),
  );
});

test('at a threshold of ½ she always speaks, and tosses a coin', () => {
  const said = runSociety({
    inquirers: [{ credence: 0.99 }, { credence: 0.5 }],
    links: [link(0, 1, { threshold: 0.5 })],
    steps: 1000,
    seed: 1,
  })
    .messages.slice(1)
    .flat();
  expect(said).not.toContain(0);
  expectToAgree(mean(said.map((one) => +(one > 0))), 0.5, errorOfShare(0.5, said.length));
});

test('only a credence of exactly 1 meets a threshold of 1', () => {
  const inquirers = [{ credence: 1 }, { credence: 0.9 }, { credence: 0.5 }];
  const links = [link(0, 1, { threshold: 1 }), link(1, 2, { threshold: 1 })];
  expect(runSociety({ inquirers, links, steps: 500, seed: 1 }).messages[500]).toEqual([1, 0]);
});

test('under the policy “any”, news from a third party counts and news from the listener does not', () => {
  const inquirers = [{ credence: 0.9 }, { credence: 0.9 }, { credence: 0.9 }];
  const heard = (informant, policy) =>
    runSociety({ inquirers, links: [link(0, 1, { policy }), link(informant, 0)], steps: 3, seed: 1 }).messages.map(
      (said) => said[0],
    );
  expect(heard(2, 'any')).toEqual([0, 0, 1, 1]);
  expect(heard(1, 'any')).toEqual([0, 0, 0, 0]);
  expect(heard(2, 'inquiry')).toEqual([0, 0, 0, 0]);
});

test('trust updating can be switched off', () => {
  const { trust, credence } = runSociety({
    inquirers: [{ credence: 1 }, { credence: 0.5 }],
    links: [link(0, 1)],
    steps: 2,
    updateTrust: false,
    seed: 1,
  });
  expect(trust[2]).toEqual([0.7]);
  expect(credence[2][1]).toBeCloseTo(0.49 / 0.58, 12);
});

test('no allowed extreme gives NaN', async () => {
  const chance = fc.constantFrom(0, 1e-300, 0.5, 1 - 1e-16, 1);
  const trust = fc.record({
    mean: fc.constantFrom(1e-300, 1e-9, 0.5, 1 - 1e-16),
    strength: fc.constantFrom(0.01, 1e6),
  });
  const inquirers = fc.array(fc.record({ credence: chance, activity: chance, aptitude: chance, inquiryTrust: trust }), {
    minLength: 2,
    maxLength: 2,
  });
  const options = fc.record({ listenChance: chance, threshold: chance, trust });
  await fc.assert(
    fc.property(inquirers, options, options, (pair, there, back) => {
      const found = runSociety({ inquirers: pair, links: [link(0, 1, there), link(1, 0, back)], steps: 200, seed: 1 });
      expect([found.credence, found.trust, found.inquiryTrust].flat(2).every((value) => value >= 0 && value <= 1)).toBe(
        true,
      );
    }),
    { numRuns: 1000 },
  );
});

test('a bad society is refused by field and range', () => {
  const run = (links) => () =>
    runSociety({ inquirers: [{ credence: 0.5 }, { credence: 0.5 }], links, steps: 1, seed: 1 });
  expect(run([link(0, 2)])).toThrow('links[0].to must be a whole number from 0 to 1; got 2');
  expect(run([link(0, 1, { trust: bell(1) })])).toThrow(
    'links[0].trust.mean must be a number strictly between 0 and 1',
  );
  expect(run([link(0, 0)])).toThrow('links[0] must join two different inquirers');
});

test('a stored society replays', () => {
  const credence = { normal: [0.6, 0.1], within: [0.5, 1] };
  const population = {
    ...OPEN_FIELD,
    credence,
    aptitude: { beta: [6, 4] },
    size: [3, 3],
    linkChance: 0.9,
    steps: 6,
    seed: 2013,
  };
  const found = runSociety(societyOfTrial(population, 4));
  const digits = (row) => row.map((value) => value.toFixed(9)).join(' ');
  expect([found.messages.join(' '), found.inquiries.join(' '), digits(found.credence[6]), digits(found.trust[6])])
    .toMatchInlineSnapshot(`
    [
      "0,0,0 0,0,0 0,0,0 0,1,0 0,1,0 0,0,0 1,0,0",
      "0,0,0 1,1,0 1,1,0 0,1,0 0,-1,0 -1,1,0 -1,-1,-1",
      "0.624204143 0.940386507 0.969083011",
      "0.789357446 0.716672941 0.763411805",
    ]
  `);
});
