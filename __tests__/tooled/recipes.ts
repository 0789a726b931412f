import { blocksOf } from '../rig/manual.js';

export const PAGE = 'docs/recipes.md';
export const QUEUE_PAGE = 'docs/queue-recipes.md';
export const SCRAPING_PAGE = 'docs/scraping-recipes.md';
export const RECIPES = new Map(
  [PAGE, QUEUE_PAGE, SCRAPING_PAGE, 'docs/migrating.md']
    .flatMap((page) => [...blocksOf(page)])
    .filter(([, blocks]) => blocks.length),
);

export function recipe(heading: string, position = 0): string {
  const block = RECIPES.get(heading)?.[position];
  if (!block) throw new Error(`The manual has no such YAML under "${heading}".`);
  return block;
}
