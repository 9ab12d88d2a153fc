import type { Plugin } from 'vite';

/**
 * `<Figure>` can reach every view, so each page would link dozens of tiny style sheets. This merges them, and
 * drops the browser build's second copy of styles that the server build already has.
 */
export function singleStylesheet(): Plugin {
  return {
    name: 'single-stylesheet',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ build: { cssCodeSplit: false } }),
    transform(_, id) {
      return this.environment.name === 'client' && id.includes('svelte&type=style') ? '' : undefined;
    },
  };
}
