import type { AnyDeclaration } from './declaration';

const modules = import.meta.glob<AnyDeclaration>('./*/*.figure.ts', { import: 'default' });
const loaders = new Map(
  Object.entries(modules).map(([path, load]) => [path.replace(/^.*\/|\.figure\.ts$/g, ''), load]),
);

/** A figure, a lab or an exercise. */
export async function loadFigure(slug: string): Promise<AnyDeclaration> {
  const figure = (await loaders.get(slug)?.()) ?? (await import('./exercises')).findExercise(slug);
  if (!figure) throw new Error(`There is no figure called “${slug}”.`);
  return figure;
}

/** The essay's figures and the labs, without the exercises. */
export async function loadAllFigures(): Promise<AnyDeclaration[]> {
  const figures = await Promise.all([...loaders.values()].map((load) => load()));
  return figures.sort((a, b) => (a.number ?? a.slug).localeCompare(b.number ?? b.slug, 'en', { numeric: true }));
}
