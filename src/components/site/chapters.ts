import { getCollection, type CollectionEntry } from 'astro:content';

export type Chapter = CollectionEntry<'chapters'>;

export async function chaptersInOrder(): Promise<Chapter[]> {
  return (await getCollection('chapters')).sort((a, b) => a.data.number - b.data.number);
}

/** At 230 words a minute, with a minute for each figure and nothing for the folds. */
export function readingMinutes({ body = '' }: Chapter): number {
  const figures = body.match(/<Figure /g)?.length ?? 0;
  const prose = body.replace(/<Fold[^]*?<\/Fold>|^(import|export) .*$/gm, '').replace(/<(=>|[^>])*>/g, '');
  return Math.round(prose.split(/\s+/).length / 230 + figures);
}
