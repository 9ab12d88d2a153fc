import { withBase } from './base-path';

/** Lets the page and its figures load before the rest of the site is fetched. */
const HEAD_START_MILLISECONDS = 2000;

/** Stores the site for use without a network. True once it is stored; false where storage is blocked. */
export async function keepOffline(): Promise<boolean> {
  if (import.meta.env.DEV || window.top !== window) return false;
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MILLISECONDS));
  try {
    await navigator.serviceWorker.register(withBase('service-worker.js'));
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}
