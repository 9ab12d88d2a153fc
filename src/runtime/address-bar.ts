import { debounce } from 'es-toolkit';

/** Safari throws after about a hundred history writes in a short time. */
const QUIET_MILLISECONDS = 350;

/** Makes the address bar follow a figure, without adding to the history. */
export const showInAddressBar = debounce(
  (fragment: string): void => history.replaceState(history.state, '', location.pathname + location.search + fragment),
  QUIET_MILLISECONDS,
);

/** Calls back when the reader follows a link within the page, or goes Back or Forward. Returns a function to stop. */
export function onAddressChange(callback: (address: string, previous: string) => void): () => void {
  const listener = (event: HashChangeEvent): void => {
    showInAddressBar.cancel();
    callback(event.newURL, event.oldURL);
  };
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
