/** Centred on the pen, as `diamond` is, so that one SVG path can hold many: `M${x} ${y}${disc(3)}`. */
export const disc = (r: number): string => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const diamond = (r: number): string => `m${-r} 0l${r} ${-r} ${r} ${r} ${-r} ${r}z`;

/** The outline of a person, shared by the figures and the preview cards. */
export const PERSON = {
  head: { cy: -9, r: 5.5 },
  body: 'M-10.5 13v-4.5a10.5 10 0 0 1 21 0V13a1.5 1.5 0 0 1-1.5 1.5h-18A1.5 1.5 0 0 1-10.5 13z',
  signs: { yes: 'M-4 7.2l2.8 2.8 5.2-6', no: 'M-3 4.2l6 6m0-6l-6 6' },
};
