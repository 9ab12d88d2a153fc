import { globSync } from 'node:fs';
import { settled } from './figure';

/** Playwright builds the site before it loads the tests. */
export const SITE_FOLDER = process.env.TEST_URL ? 'dist' : '.cache/site';

const paths = globSync('**/*.html', { cwd: SITE_FOLDER })
  .map((file) => file.replace(/index\.html$/, ''))
  .sort();
export const PAGES = paths.filter((path) => !path.startsWith('embed/'));
export const SLUGS = paths.filter((path) => path.startsWith('embed/')).map((path) => path.split('/')[1]);

export async function wakeAll(page) {
  for (const figure of await page.locator('figure.figure:visible').all()) {
    await figure.scrollIntoViewIfNeeded();
    await settled(figure);
    await figure.locator('.plot picture').first().waitFor({ state: 'detached' });
  }
}

export function openEveryFold(page) {
  return page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
}
