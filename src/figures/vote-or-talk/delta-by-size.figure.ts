import { comparisonJob, DEFAULT_SECOND_ORDER, deriveSeed, mapJob, twoKinds } from '../../engine';
import { defineFigure } from '../declaration';
import { chance, decimal, signed } from '../format';
import { count, probability, seed, uncertainProbability } from '../parameters/number';
import { DELTA_SIDES, steps } from '../plot';

const SIZES = steps(3, 51, 2);

export default defineFigure({
  slug: 'delta-by-size',
  number: '3.1',
  title: 'Does talking beat voting?',
  page: 'vote-or-talk/',
  parameters: {
    share: probability({ label: 'Share of stronger jurors', default: 2 / 3 }),
    high: uncertainProbability({ label: 'Their reliability', default: 0.7 }),
    low: uncertainProbability({ label: 'Everyone else’s', default: 0.25 }),
    n: count({ label: 'Jury size to read off', default: 15, min: 3, max: 51, step: 2, place: 'more', viewOnly: true }),
    c: probability({ label: 'Skill at judging each other', symbol: 'c₀', default: 0.6, place: 'more' }),
    seed: seed(),
  },
  presets: [
    { label: 'Figure 4a', settings: {} },
    { label: '4b', settings: { share: 0.75, high: 0.6, low: 0.35 } },
  ],
  jobs: ({ share, high, low, c, seed }) =>
    SIZES.map((size) =>
      mapJob(
        comparisonJob({
          group: twoKinds(size, share, high, low),
          secondOrder: { ...DEFAULT_SECOND_ORDER, start: c },
          seed: deriveSeed(seed, size),
          standardError: 0.0016,
        }),
        (comparison) => ({ size, ...comparison }),
      ),
    ),
  result: ({ n }, points) => ({ points, picked: points.find(({ size }) => size >= n) ?? points[0] }),
  describe: ({ picked }) =>
    `With ${picked.size} jurors, voting is right ${chance(picked.voting)} of the time and talking ${chance(picked.deliberation)}: ` +
    `Δ = ${signed(picked.delta)} ± ${decimal(2 * picked.standardError, 3)}.`,
  table: ({ points }) => ({
    columns: ['Jurors', 'Voting', 'Talking', 'Δ', 'Standard error', 'Hung'],
    rows: points.map((point) => [
      point.size,
      point.voting,
      point.deliberation,
      point.delta,
      point.standardError,
      point.hung,
    ]),
  }),
  plots: ({ points, picked }) => ({
    delta: {
      x: { title: 'Jurors', min: 3, max: 51, ticks: [3, 11, 21, 31, 41, 51] },
      y: { title: 'Δ, talking minus voting', min: -0.2, max: 0.6, format: 'signed' },
      sides: DELTA_SIDES,
      series: [
        {
          colour: 'ink',
          dots: true,
          points: points.map(({ size, delta, standardError }) => ({ x: size, y: delta, error: standardError })),
        },
      ],
      marks: [{ x: picked.size, y: picked.delta, colour: 'ink', label: signed(picked.delta, 2) }],
    },
  }),
});
