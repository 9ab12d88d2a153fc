import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { generateSW } from 'workbox-build';

/** Writes the service worker that keeps the whole site for use without a network. */
export function offline(): AstroIntegration {
  return {
    name: 'offline',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const { warnings } = await generateSW({
          globDirectory: fileURLToPath(dir),
          globPatterns: ['**/*.{html,js,css,woff2,svg,webp}'],
          swDest: fileURLToPath(new URL('service-worker.js', dir)),
          dontCacheBustURLsMatching: /^_astro\//,
          ignoreURLParametersMatching: [/./],
          skipWaiting: true,
          clientsClaim: true,
          importScripts: ['keep-old-scripts.js'],
          runtimeCaching: [
            { urlPattern: /\/_astro\//, handler: 'CacheFirst', options: { cacheName: 'jury-room-old-scripts' } },
          ],
          inlineWorkboxRuntime: true,
          mode: 'production',
          sourcemap: false,
        });
        if (warnings.length > 0) throw new Error(warnings.join('\n'));
      },
    },
  };
}
