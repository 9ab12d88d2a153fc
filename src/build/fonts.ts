import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

const { resolve } = createRequire(`${process.cwd()}/`);

/** Lends the build's canvas some of the site's fonts: Fontsource files, by the family to call each. */
export function registerFonts(files: Record<string, string>): void {
  for (const [family, file] of Object.entries(files))
    GlobalFonts.registerFromPath(resolve(`@fontsource/${file}.woff2`), family);
}
