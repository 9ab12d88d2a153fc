import type { Page } from '@playwright/test';

/** Draws a finger from one point to another. Only Chromium can be sent a moving touch. */
export async function swipe(page: Page, [x, y]: readonly number[], [toX, toY]: readonly number[]) {
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= 12; step++) {
    const touchPoints = [{ x: x + ((toX - x) * step) / 12, y: y + ((toY - y) * step) / 12 }];
    await screen.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
