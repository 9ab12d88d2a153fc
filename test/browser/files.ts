import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { csvParse } from 'd3-dsv';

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

export async function csvFrom(button: Locator) {
  // Trimming drops the byte-order mark.
  return csvParse((await fileFrom(button)).toString().trim());
}

/** The rows of a figure's CSV. It leaves “Data” open. */
export async function csvOf(figure: Locator) {
  await figure.getByText('Data', { exact: true }).click();
  return csvFrom(figure.getByRole('button', { name: 'Download CSV' }));
}

export const openFile = (lab: Locator, buffer: Buffer) =>
  lab.locator('input[type=file]').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
