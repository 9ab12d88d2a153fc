import { expect, sentenceOf, test, type, wake } from './figure';

test.beforeEach(({ page }) => page.goto('polarization/'));

test('two who agree replay their talk, and fall silent below the threshold', async ({ page }) => {
  const figure = await wake(page, 'two-who-agree');
  await figure.getByRole('button', { name: 'Replay' }).click();
  await expect(figure).toContainText('Ben heard p from Ada (trusted), and rose from 0.55');
  await type(figure, 'Ada’s credence', '0.65');
  await expect(figure.locator('.sentence')).toContainText('Neither is sure enough to speak');
});

test('the closed room shows other rooms, and follows its first leaning', async ({ page }) => {
  const figure = await wake(page, 'closed-room');
  await figure.getByRole('button', { name: 'Next room' }).click();
  await expect(figure).toContainText('Room 2 ');
  await figure.getByRole('slider', { name: 'Step' }).press('End');
  await expect(figure.getByRole('img', { name: /ends with everyone sure of p/ })).toBeVisible();
  await type(figure, 'Typical credence', '0.4');
  await expect(figure.getByRole('img', { name: /ends with everyone sure of not-p/ })).toBeVisible();
});

test('the chequerboard needs talk to form', async ({ page }) => {
  const figure = await wake(page, 'trust-and-lies');
  await expect(figure.getByText('Divergence')).toHaveCount(2);
  await type(figure, 'Steps of talk', '0');
  await expect(figure.getByText('Mostly unsettled')).toHaveCount(4);
});

test('the quarrel is narrated from the run', async ({ page }) => {
  const figure = await wake(page, 'two-who-distrust');
  await figure.getByRole('button', { name: /Ben argues for not-p/ }).click();
  await expect(figure).toContainText('Ada heard not-p from Ben (distrusted), and rose');
  await type(figure, 'Ben’s credence', '0.9');
  await expect(figure.getByRole('button', { name: /Ada crosses over to not-p/ })).toBeVisible();
});

test('arguments are reordered by keyboard, and the link keeps the order', async ({ page }) => {
  const figure = await wake(page, 'order-of-messages');
  for (let moved = 0; moved < 5; moved++) await figure.getByRole('button', { name: /^Argument 10/ }).press('Enter');
  await expect(figure.locator('.sentence')).toContainText('Cleo ends at 0.09');
  await expect(page).toHaveURL(/order=0(,|%2C)0(,|%2C)0(,|%2C)0(,|%2C)0/);
  await page.reload();
  await expect((await wake(page, 'order-of-messages')).locator('.sentence')).toContainText('Cleo ends at 0.09');
});

test('more talk answers its threshold, links and inquiry', async ({ page }) => {
  const figure = await wake(page, 'more-talk');
  await figure.getByRole('radio', { name: '0.99', exact: true }).check();
  await type(figure, 'Link chance', '0.5');
  await expect(figure.locator('.sentence')).toContainText('link chance 0.5 and threshold 0.99');
  const before = await sentenceOf(figure);
  await figure.getByText('More settings').click();
  await type(figure, 'Chance that an inquiry is right', '0.8');
  expect(await sentenceOf(figure)).not.toBe(before);
});
