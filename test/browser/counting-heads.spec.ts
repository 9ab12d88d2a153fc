import type { Locator, Page } from '@playwright/test';
import { expect, press, test, type, wake } from './figure';
import { swipe } from './swipe';

async function open(page: Page, slug: string) {
  await page.goto('counting-heads/');
  const figure = await wake(page, slug);
  await figure.evaluate((element) => element.scrollIntoView());
  return { figure, sentence: figure.locator('.sentence') };
}

/** Turns shares of the drag area, from its left and its bottom, into places on the screen. */
async function placesIn(figure: Locator) {
  const { x, y, width, height } = (await figure.locator('.field').boundingBox())!;
  return (across: number, up: number) => [x + across * width, y + (1 - up) * height] as const;
}

async function drag(page: Page, from: readonly [number, number], to: readonly [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

const valuesOf = (figure: Locator) =>
  figure.locator('.handle').evaluateAll((handles) => handles.map((handle) => Number(handle.ariaValueNow)));

test('one juror hears a case, then a hundred', async ({ page }) => {
  const { figure, sentence } = await open(page, 'one-juror');
  await press(figure, 'Hear a case');
  await expect(sentence).toContainText('in 11 cases');
  await press(figure, 'Hear a hundred');
  await type(figure, 'Her reliability', '1');
  await expect(sentence).toContainText('100 right in 100 cases');
  await press(figure, 'Hear a case');
  await expect(sentence).toContainText('1 right in 1 case,');
});

test('each jury adds a dot, and an even jury can tie', async ({ page }) => {
  const { figure, sentence } = await open(page, 'one-jury');
  const dots = figure.getByRole('img', { name: 'Juries piled' }).locator('circle');
  await press(figure, 'Restart');
  await press(figure, 'Call one');
  await expect(dots).toHaveCount(2);
  await press(figure, 'Call 100');
  await expect(dots).toHaveCount(102);
  await type(figure, 'Jurors', '12');
  await expect(sentence).toContainText(/\d+ tied.*a coin settles ties/);
});

test.describe('the drawn guess', () => {
  test('is swept with the mouse, judged, and kept in the link', async ({ page }) => {
    const { figure, sentence } = await open(page, 'condorcet-curve');
    const at = await placesIn(figure);
    await drag(page, at(0.37, 0.5), at(0.99, 0.5));
    expect(await valuesOf(figure)).toEqual(Array(6).fill(0.5));
    await press(figure, 'Show the curve');
    await expect(figure.locator('.sheet')).toBeHidden();
    await expect(sentence).toContainText('you guessed 50%');
    await expect(page).toHaveURL(/guess=0\.5,/);
    await page.reload();
    await expect(sentence).toContainText('you guessed 50%');
    await expect(figure.locator('.sheet')).toBeHidden();
  });

  test('is drawn by keyboard, skipped, and brought back', async ({ page }) => {
    const { figure, sentence } = await open(page, 'condorcet-curve');
    await press(figure, 'Skip, and show the curve');
    await expect(figure.locator('.sheet')).toBeHidden();
    await expect(sentence).not.toContainText('guess');
    await press(figure, 'Hide the curve and guess');
    const handle = figure.getByRole('slider', { name: 'Your guess for 101 jurors' });
    for (const key of ['Home', 'PageUp', 'ArrowUp']) await handle.press(key);
    await press(figure, 'Show the curve');
    await expect(sentence).toContainText('For 101 jurors you guessed 11%');
  });

  test('gives way to a phrase in the prose', async ({ page }) => {
    const { figure, sentence } = await open(page, 'condorcet-curve');
    await expect(figure.locator('.sheet')).toBeVisible();
    await page.getByRole('link', { name: 'Your jury of 101' }).click();
    await expect(sentence).toContainText('With 101 jurors');
    await expect(figure.locator('.sheet')).toBeHidden();
  });

  test('follows a sideways finger, and lets an upright one scroll', async ({ page, browserName }) => {
    test.skip(browserName !== 'chromium', 'Only Chromium can be sent a moving touch.');
    const { figure } = await open(page, 'condorcet-curve');
    const at = await placesIn(figure);
    await swipe(page, at(0.3, 0.9), at(0.99, 0.9));
    await expect.poll(() => valuesOf(figure)).toEqual(Array(6).fill(0.9));
    const before = await page.evaluate(() => scrollY);
    await swipe(page, at(0.56, 0.1), at(0.56, 0.6));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
    expect(await valuesOf(figure)).toEqual(Array(6).fill(0.9));
  });
});

test('a dragged juror moves alone, and jurors come and go', async ({ page }) => {
  const { figure, sentence } = await open(page, 'unequal-jurors');
  const at = await placesIn(figure);
  await drag(page, at(0.3, 0.55), at(0.7, 1.1));
  expect(await valuesOf(figure)).toEqual([0.9, 1, 0.55, 0.55, 0.55]);
  await expect(sentence).toContainText('alone, at 100%');
  await press(figure, 'Five equals');
  await press(figure, 'Add two jurors');
  await expect(sentence).toContainText(/jury of 7.*beats its best juror/);
  for (let times = 0; times < 3; times++) await press(figure, 'Send two home');
  await expect(sentence).toContainText('Alone, this juror is right 62.0%');
});

test('weights set by keyboard reach the best rule', async ({ page }) => {
  const { figure, sentence } = await open(page, 'weighted-votes');
  await expect(sentence).not.toContainText('matched');
  await figure.getByRole('checkbox', { name: 'Show me the best weights' }).check();
  await expect(figure.locator('.best')).toHaveCount(5);
  for (const [juror, tenths] of [7, 1, -4, -10, -24].entries()) {
    const handle = figure.getByRole('slider').nth(juror);
    for (let step = 0; step < Math.abs(tenths); step++) await handle.press(tenths > 0 ? 'ArrowUp' : 'ArrowDown');
  }
  await expect(sentence).toContainText('You have matched the best rule');
});

test('shared evidence caps a huge jury', async ({ page }) => {
  const { figure, sentence } = await open(page, 'shared-evidence');
  await type(figure, 'Jurors', '10001');
  await type(figure, 'Chance of being misled', '0.3');
  await expect(sentence).toContainText('right 70.0% of the time');
  await expect(figure.locator('.trial.wrong')).toHaveCount(30);
});
