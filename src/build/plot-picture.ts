import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import type { ChartItem } from 'chart.js';
import { PlotCanvas } from '../components/charts/draw-plot';
import { heightOf } from '../components/charts/geometry';
import type { Scheme } from '../figures/palette';
import type { Plot } from '../figures/plot';

const { resolve } = createRequire(`${process.cwd()}/`);
for (const [weight, family] of Object.entries({ 400: 'Inter', 600: 'Label' })) {
  GlobalFonts.registerFromPath(resolve(`@fontsource/inter/files/inter-latin-${weight}-normal.woff2`), family);
  GlobalFonts.registerFromPath(
    resolve(`@fontsource/inter/files/inter-greek-${weight}-normal.woff2`),
    `${family} Greek`,
  );
}

const WIDTHS = { narrow: 343, half: 400, wide: 832 };

/** A chart drawn at build time, for readers without scripts and for the moment before they load. */
export function plotPicture(plot: Plot, isNarrow: boolean, scheme: Scheme): Promise<Buffer> {
  const width = isNarrow ? WIDTHS.narrow : plot.half ? WIDTHS.half : WIDTHS.wide;
  const canvas = createCanvas(1, 1);
  const size = { width, height: heightOf(plot, isNarrow), pixelRatio: isNarrow ? 2 : 1.5 };
  new PlotCanvas(canvas as unknown as ChartItem).draw(plot, { scheme, scale: 1 }, size);
  return canvas.encode('webp', 60);
}
