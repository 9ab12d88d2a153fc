import { violationsOn } from './axe';
import { expect, test, type, wake } from './figure';

test.beforeEach(({ page }) => page.goto('whom-to-trust/'));

test('a message lights its cell of Table 1, and a cell sets up its message', async ({ page }) => {
  const figure = await wake(page, 'one-message');
  const lit = figure.getByRole('button', { pressed: true });
  await expect(lit).toHaveAccessibleName(/Source: Trusted\. Message: Expected/);
  await figure.getByRole('radio', { name: 'not-p' }).check();
  await expect(lit).toHaveAccessibleName(/Source: Trusted\. Message: Surprising/);
  await figure.getByRole('slider', { name: 'Your trust in Ben' }).press('Home');
  await expect(figure.locator('.sentence')).toContainText('cell (i)');

  await figure.getByRole('button', { name: 'Source: Distrusted. Message: Expected' }).press('Enter');
  await expect(figure.locator('.sentence')).toContainText(/rises from 0\.20 to 0\.37.*cell \(g\)/);
  await type(figure, 'Your credence in p', '1');
  await expect(lit).toHaveCount(0);
});

test('firmer trust rescues the perfect inquirer, and her results can be stepped through', async ({ page }) => {
  const figure = await wake(page, 'trust-curve');
  const sentence = figure.locator('.sentence');
  await expect(sentence).toContainText('credence in p falls');
  await figure.getByRole('checkbox', { name: 'exact Bayesian' }).check();
  await expect(sentence).toContainText('would be 0.62');
  await type(figure, 'Firmness of trust', '20');
  await expect(sentence).toContainText('credence in p rises');
  await figure.getByRole('button', { name: 'Previous result' }).click();
  await expect(sentence).toContainText('9 correct results');
});

test('a neighbour can be picked and made to cancel another, and the link keeps it', async ({ page }) => {
  const figure = await wake(page, 'several-sources');
  await expect(figure.locator('.sentence')).toContainText('from 0.80 to 0.99');
  await figure.getByRole('button', { name: 'Cleo' }).click();
  await figure.getByRole('radio', { name: 'not-p' }).check();
  await type(figure, 'Your trust in Cleo', '0.7');
  await expect(figure.locator('.sentence')).toContainText('stays at 0.80');
  await expect(page).toHaveURL(/says=1,-1,0,0&trusts=0\.7,0\.7,/);
  await page.reload();
  await expect((await wake(page, 'several-sources')).locator('.sentence')).toContainText('stays at 0.80');
});

test('the threshold, the speaker and the rule about new results decide what is said', async ({ page }) => {
  const figure = await wake(page, 'who-speaks');
  const sentence = figure.locator('.sentence');
  await expect(sentence).toContainText('sends 8 messages');
  await type(figure, 'Threshold of assertion', '0.3');
  await expect(sentence).toContainText(/Ben lies.*Yours falls/);
  await figure.getByRole('button', { name: 'at credence 0.05' }).click();
  await expect(sentence).toContainText('Yours rises');
  await figure.getByRole('checkbox', { name: 'only after a new result' }).check();
  await expect(sentence).toContainText('sends 2 messages');
});

test('at 320 px, with not-p everywhere, the chapter fits and axe finds nothing', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await (await wake(page, 'several-sources')).getByRole('button', { name: 'Equal opposites' }).click();
  await (await wake(page, 'who-speaks')).getByRole('button', { name: 'Liar' }).click();
  await page.evaluate(() => scrollTo(0, 0));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  expect(await violationsOn(page, (axe) => axe.include('main'))).toEqual([]);
});
