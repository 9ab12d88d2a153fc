import { majorityAccuracy } from '../../engine';
import { defineFigure } from '../declaration';
import { chance, counted, decimal } from '../format';
import { count, probability } from '../parameters/number';
import { steps } from '../plot';

/** Odd sizes, evenly spread on a logarithmic axis. */
const SIZES = [...new Set(steps(0, 4, 0.08).map((power) => 2 * Math.round((10 ** power - 1) / 2) + 1))];

export default defineFigure({
  slug: 'condorcet-curve',
  number: '1.3',
  title: 'The Condorcet curve',
  page: 'counting-heads/',
  parameters: {
    r: probability({ label: 'Each juror’s reliability', symbol: 'r', default: 0.6 }),
    n: count({ label: 'Jurors', symbol: 'n', default: 11, min: 1, max: 10_001, stops: SIZES }),
  },
  result({ r, n }) {
    const accuracyAt = (size: number): number => majorityAccuracy([{ count: size, reliability: r }]);
    return { curve: SIZES.map((size) => ({ x: size, y: accuracyAt(size) })), accuracy: accuracyAt(n) };
  },
  describe: ({ accuracy }, { r, n }) =>
    `With ${counted(n, 'juror')} of reliability ${decimal(r)}, the majority is right ${chance(accuracy, 1)} of the time.`,
  table: ({ curve }) => ({ columns: ['Jurors', 'Majority is right'], rows: curve.map(({ x, y }) => [x, y]) }),
  plots: ({ curve, accuracy }, { r, n }) => ({
    curve: {
      x: { title: 'Jurors', min: 1, max: 10_001, log: true, ticks: [1, 10, 100, 1000, 10_000] },
      y: { title: 'How often the majority is right', min: 0, max: 1, format: 'percent' },
      series: [{ points: curve, colour: 'vote' }],
      rules: [{ y: r, label: 'one juror alone' }],
      marks: [{ x: n, y: accuracy, colour: 'vote', label: chance(accuracy, 1), labelBelow: accuracy > 0.9 }],
    },
  }),
});
