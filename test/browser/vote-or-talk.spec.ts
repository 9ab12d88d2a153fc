import { expect, sentenceOf, settled, test, type, wake } from './figure';

test.beforeEach(({ page }) => page.goto('vote-or-talk/'));

test('Δ by size follows its presets, its sliders and its size buttons', async ({ page }) => {
  const figure = await wake(page, 'delta-by-size');
  expect(await sentenceOf(figure)).toMatch(/With 15 jurors.*Δ = \+0\.2/);
  await type(figure, 'Everyone else', '0.55');
  await expect(figure.locator('.sentence')).toContainText('Δ = +0.0');
  await figure.getByRole('button', { name: 'One expert' }).click();
  await figure.getByRole('button', { name: 'Larger jury' }).click();
  await expect(figure.getByRole('group', { name: 'Jury size' })).toContainText('1 at 0.90 and 16 at 0.55');
  await figure.getByRole('button', { name: '5b' }).click();
  await expect(figure.locator('.sentence')).toContainText(/Hung juries: 3\d%/);
});

test('equal jurors have no break-even point', async ({ page }) => {
  const figure = await wake(page, 'delta-by-insight');
  await expect(figure.locator('.lead-bars b')).toHaveCount(3);
  await figure.getByRole('button', { name: 'Equal jurors' }).click();
  expect(await sentenceOf(figure)).toContain('never clearly leads');
  await expect(figure.locator('.lead-bars b')).toHaveCount(0);
});

test('a picked heap seats one of its juries, or says that none was found', async ({ page }) => {
  const figure = await wake(page, 'rescued-and-spoiled');
  const table = figure.getByRole('img', { name: 'A jury of 15' });
  await figure.getByRole('radio', { name: /vote is right, talk ends wrong/i }).check();
  await expect(table).toHaveAccessibleName(/opening vote is .* for yes/);
  await figure.getByRole('slider', { name: 'Round', exact: true }).press('End');
  await expect(table).toHaveAccessibleName(/verdict, and it is wrong/);
  await figure.getByRole('button', { name: 'Another like it' }).click();
  await settled(figure);
  await expect(page).toHaveURL(/example=2&round=0/);

  await figure.getByRole('radio', { checked: true }).press('ArrowRight');
  await expect(figure.locator('.stage')).toContainText('Too rare to find');
  await figure.getByRole('button', { name: '5a' }).click();
  await expect(figure.locator('.sentence')).toContainText('the jury is hung');
});

test('a cell of the map is picked by keyboard and opens in the figure by size', async ({ page }) => {
  const figure = await wake(page, 'delta-map');
  const map = figure.getByRole('grid');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await map.press(key);
  await expect(map.getByRole('gridcell')).toContainText(/reliability 0\.35, .* 0\.55: Δ \+0\.\d\d/);
  await map.press('Enter');
  const opened = page.locator('#delta-by-size');
  await expect(opened).toBeInViewport();
  await expect(opened.getByRole('textbox', { name: 'Everyone else' })).toHaveValue('0.35');
  await expect(page).toHaveURL(/fig=delta-by-size.*&c=0\.55&/);
});

test('the map takes a click, swaps its axes and fills in again', async ({ page }) => {
  const figure = await wake(page, 'delta-map');
  await figure.getByRole('grid').click({ position: { x: 2, y: 2 } });
  expect(await sentenceOf(figure)).toMatch(/5 at 0\.05.*skill 1\.00/);
  await figure.getByRole('combobox', { name: 'Across' }).selectOption('c');
  await expect(figure.getByRole('combobox', { name: 'Up' })).toHaveValue('low');
  expect(await sentenceOf(figure)).toMatch(/5 at 0\.05.*skill 1\.00/);
  await expect(figure.locator('.missing')).toHaveCount(0);
});

test('a row of the replication page opens its own configuration', async ({ page }) => {
  await page.goto('replication/');
  await page.locator('#hr-corollary-1').getByRole('link', { name: 'Open in' }).click();
  const figure = await wake(page, 'rescued-and-spoiled');
  await expect(figure.getByRole('img', { name: 'A jury of 5.' })).toBeVisible();
  expect(await sentenceOf(figure)).toContain('wrong verdict');
});
