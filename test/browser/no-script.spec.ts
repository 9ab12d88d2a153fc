import { expect, test } from './figure';
import { PAGES } from './site';

test.use({ javaScriptEnabled: false });
test.skip(({ browserName }) => browserName === 'firefox', 'Playwright cannot turn scripts off in a stock Firefox');

for (const path of PAGES.filter((page) => !page.startsWith('teach/'))) {
  test(`/${path} reads whole without JavaScript`, async ({ page }) => {
    await page.goto(`./${path}`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    for (const figure of await page.locator('figure.figure').all()) {
      await figure.scrollIntoViewIfNeeded();
      expect((await figure.locator('.stage').first().boundingBox())!.height).toBeGreaterThan(100);
      await expect(figure.locator('.sentence')).toHaveText(/\w+ \w+/);
      expect(await figure.locator('.data tbody tr').count()).toBeGreaterThan(0);
      for (const chart of await figure.locator('.plot:visible').all()) {
        await chart.scrollIntoViewIfNeeded();
        await expect(chart.locator('picture img')).not.toHaveJSProperty('naturalWidth', 0);
      }
    }
  });
}
