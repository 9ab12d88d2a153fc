import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as engine from '../../src/engine';

const examples = [...readFileSync('docs/engine.md', 'utf8').matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

test.each(examples)('example %# in the manual prints what it says', (code) => {
  const printed: string[] = [];
  const body = code.replace(/import (\{[^}]*\}) from 'jury-room\/engine';/, 'const $1 = engine;');
  new Function('engine', 'console', body)(engine, { log: (...values) => printed.push(values.join(' ')) });
  expect(printed).toEqual([...code.matchAll(/\); \/\/ (.*)/g)].map(([, output]) => output));
  expect(printed).not.toEqual([]);
});
