import { expect, sentenceOf, test, wake } from './figure';

test('the jury plays to its verdict by itself, and leaves the address alone', async ({ page }) => {
  await page.goto('./');
  const address = page.url();
  const figure = await wake(page, 'first-look');
  await expect(figure.getByText('In the end all agree, and they are right.')).toBeVisible({ timeout: 20_000 });
  await expect(figure.getByRole('button', { name: 'Replay' })).toBeVisible();
  expect(page.url()).toBe(address);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 375, height: 740 },
]) {
  test(`at ${viewport.width} px the slider is on the first screen and turns Δ negative`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto('./');
    const slider = page.getByRole('slider', { name: 'sharp three' });
    await expect(slider).toBeInViewport({ ratio: 1 });
    const figure = await wake(page, 'first-look');
    expect(await sentenceOf(figure)).toContain('Δ = +');
    await slider.press('Home');
    expect(await sentenceOf(figure)).toContain('Δ = −');
  });
}
