/** The size that sites showing a preview expect, in pixels. */
export const CARD = { width: 1200, height: 630 };

export interface Card {
  id: string;
  eyebrow: string;
  title: string;
  description: string;
}

/** The card of every page that is not a chapter. */
export const SITE_CARD: Card = {
  id: 'jury-room',
  eyebrow: 'An explorable explanation',
  title: 'Should a group vote or talk?',
  description: 'Juries, crowds and polarization, in models that you can play with.',
};
