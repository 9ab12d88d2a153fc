import { violationsOn } from './axe';
import { expect, test } from './figure';
import { openEveryFold, PAGES, wakeAll } from './site';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

for (const path of PAGES) {
  test(`/${path} meets WCAG in light and dark, fits 320 px, and keeps to itself`, async ({
    page,
    context,
    baseURL,
    browserName,
  }) => {
    test.slow();
    const strangers: string[] = [];
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(baseURL!) && strangers.push(request.url()),
    );
    await page.goto(`./${path}`);
    await wakeAll(page);
    await openEveryFold(page);
    // axe judges the document, which is the same in both browsers.
    if (browserName === 'chromium') {
      expect(await violationsOn(page, (axe) => axe.withTags(WCAG))).toEqual([]);
      await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
      expect(await violationsOn(page, (axe) => axe.withRules(['color-contrast', 'link-in-text-block']))).toEqual([]);
    }
    // 640 px is a 1280 px window at 200%.
    for (const width of [640, 320]) {
      await page.setViewportSize({ width, height: 700 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth))
        .toBe(0);
    }
    expect(strangers).toEqual([]);
    expect(await context.cookies()).toEqual([]);
  });
}
