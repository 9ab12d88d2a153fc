import { toBlob } from 'html-to-image';

const MARGIN = 24;
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'font',
  'text-anchor',
  'dominant-baseline',
  'paint-order',
  'transform',
  'transform-origin',
  'transform-box',
  'display',
];

/** html-to-image copies an SVG without its style sheet, so its paint is written onto it for the moment. */
function inlinePaint(root: HTMLElement): () => void {
  const undos = [...root.querySelectorAll<SVGElement>('svg *')].map((mark) => {
    const before = mark.style.cssText;
    const computed = getComputedStyle(mark);
    const paint = PAINT.map((name) => [name, computed.getPropertyValue(name)]).filter(
      ([name, value]) => name !== 'transform' || value !== 'none',
    );
    return { mark, before, paint };
  });
  for (const { mark, paint } of undos) for (const [name, value] of paint) mark.style.setProperty(name, value);
  return () => undos.forEach(({ mark, before }) => (mark.style.cssText = before));
}

/** A PNG of part of the page, on white and sharp enough for a slide. Parts marked `data-no-export` are left out. */
export async function imageOf(element: HTMLElement): Promise<Blob> {
  const restore = inlinePaint(element);
  try {
    const image = await toBlob(element, {
      backgroundColor: '#fff',
      pixelRatio: 2,
      preferredFontFormat: 'woff2',
      width: element.offsetWidth + 2 * MARGIN,
      height: element.offsetHeight + 2 * MARGIN,
      style: { padding: `${MARGIN}px`, margin: '0', position: 'static', border: 'none', boxSizing: 'border-box' },
      filter: (node) => node.dataset?.noExport === undefined,
    });
    if (!image) throw new Error('This browser could not make the image.');
    return image;
  } finally {
    restore();
  }
}
