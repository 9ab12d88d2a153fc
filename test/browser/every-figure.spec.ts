import { Random } from '../../src/engine';
import { expect, sentenceOf, test, wake } from './figure';
import { SLUGS } from './site';

const isLab = (slug) => slug.endsWith('-lab');

/** Moves sliders with no pause between, each to an end or somewhere along it. */
function shake(figure, moves) {
  return figure.evaluate(async (root, moves) => {
    for (const [which, share] of moves) {
      const sliders = root.querySelectorAll('input[type=range]:enabled');
      const slider = sliders[Math.floor(which * sliders.length)];
      if (!slider) return;
      slider.value = String(+slider.min + share * (slider.max - slider.min));
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  }, moves);
}

for (const [at, slug] of SLUGS.entries()) {
  test(`${slug} survives extremes and rapid changes, and ends on its link’s own result`, async ({ page, context }) => {
    test.slow();
    await page.goto(`embed/${slug}/`);
    const figure = await wake(page, slug);
    const random = new Random(at);
    const moves = Array.from({ length: 40 }, () => [
      random.uniform(),
      Math.max(0, Math.min(1, 2 * random.uniform() - 0.5)),
    ]);
    await shake(figure, moves);
    await expect(figure).not.toContainText(/NaN|undefined|Infinity/);
    // A lab at its extremes rightly runs for minutes, or refuses.
    if (isLab(slug)) await figure.getByRole('button', { name: 'Reset', exact: true }).click();

    const sentence = await sentenceOf(figure);
    await expect(figure).not.toHaveClass(/is-stale/);
    expect(await figure.locator('.stage').first().innerHTML()).not.toContain('NaN');
    for (const chart of await figure.locator('.plot').all()) {
      const isInked = (canvas) =>
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
      await expect.poll(() => chart.locator('canvas').evaluate(isInked)).toBe(true);
    }

    await figure.getByText('Embed', { exact: true }).dispatchEvent('click');
    const code = await figure.locator('details.classroom textarea').inputValue();
    const fresh = await context.newPage();
    await fresh.goto(/src="([^"]*)"/.exec(code)![1].replaceAll('&amp;', '&'));
    expect(await sentenceOf(fresh.locator(`figure#${slug}`))).toBe(sentence);
  });

  test(`${slug} can be walked with Tab, with focus visible`, async ({ page }) => {
    await page.goto(`embed/${slug}/`);
    const figure = await wake(page, slug);
    await expect(figure.getByRole('button', { name: 'Copy link' })).toBeEnabled();
    const stops: string[] = [];
    while (!stops.includes('Open these settings in Jury Room')) {
      expect(stops.length, 'focus is trapped').toBeLessThan(150);
      await page.keyboard.press('Tab');
      const { name, isVisible } = await page.evaluate(() => {
        const focused = document.activeElement!;
        const near = [
          focused,
          focused.parentElement!,
          focused.closest('.board') ?? focused,
          ...focused.querySelectorAll('*'),
        ];
        const isMarked = near.some((element) => getComputedStyle(element).outlineStyle !== 'none');
        return {
          name: focused.textContent!.trim() || focused.outerHTML,
          isVisible: isMarked || focused instanceof SVGElement,
        };
      });
      expect(isVisible, name).toBe(true);
      stops.push(name);
    }
    expect(stops).toEqual(expect.arrayContaining(['Copy link', 'Data']));
  });
}
