/** Safari throws after about a hundred history writes in a short time. */
const QUIET_MILLISECONDS = 350;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Makes the address bar follow a figure, without adding to the history. */
export function showInAddressBar(fragment: string): void {
  clearTimeout(timer);
  timer = setTimeout(
    () => history.replaceState(history.state, '', location.pathname + location.search + fragment),
    QUIET_MILLISECONDS,
  );
}

/** Calls back when the reader follows a link within the page, or goes Back or Forward. Returns a function to stop. */
export function onAddressChange(callback: (address: string, previous: string) => void): () => void {
  const listener = (event: HashChangeEvent): void => {
    clearTimeout(timer);
    callback(event.newURL, event.oldURL);
  };
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}
