import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';

/** The file that a button saves. */
export async function fileFrom(button: Locator): Promise<Buffer> {
  const page = button.page();
  if (page.context().browser()!.browserType().name() === 'chromium') {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    return readFile(await download.path());
  }
  // Playwright hears of no downloads from a stock Firefox, so the file is taken as it is handed to the browser.
  await page.evaluate(() => {
    let blob;
    URL.createObjectURL = (content) => ((blob = content), 'blob:');
    window.saved = new Promise((resolve) => (HTMLAnchorElement.prototype.click = () => resolve(blob)));
  });
  await button.click();
  return Buffer.from(await page.evaluate(async () => (await (await window.saved).bytes()).toBase64()), 'base64');
}
