import { toBlob } from 'html-to-image';

const MARGIN = 24;
const PAINT =
  /^(fill|stroke|font|transform|text-anchor|dominant-baseline|paint-order|vector-effect|opacity|display|visibility|translate|rotate|scale|stop-color)/;

/** html-to-image copies an SVG without its style sheet, so its paint is written onto it for the moment. */
function inlinePaint(root: HTMLElement): () => void {
  const names = [...getComputedStyle(root)].filter((name) => PAINT.test(name));
  const undos = [...root.querySelectorAll<SVGElement>('svg *')].map((mark) => {
    const computed = getComputedStyle(mark);
    // A transform given as an attribute may compute to none, which would override it.
    const paint = names
      .map((name) => [name, computed.getPropertyValue(name)])
      .filter(([name, value]) => name !== 'transform' || value !== 'none');
    return { mark, before: mark.style.cssText, paint };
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
