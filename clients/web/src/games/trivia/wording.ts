import { t } from '../../state/messages.svelte';

/** From this many right answers in a row, points are doubled. */
export const HOT_STREAK = 5;

/** The server's categories, each with the path of its icon. */
export const CATEGORIES = new Map([
  ['history', 'M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18'],
  ['science', 'M9 3h6M10 3v6L4 19q0 2 2 2h12q2 0 2-2L14 9V3M7 15h10'],
  ['sports', 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 5q6 7 0 14M18 5q-6 7 0 14'],
  ['geography', 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14'],
  ['art', 'M12 3a9 9 0 0 0 0 18c4 0-1-6 4-6 8 1 6-12-4-12zM8 13v.1M9 8v.1M15 8v.1'],
  ['entertainment', 'M4 10h16v10H4zM4 10L3 6l16-3 1 3zM8 5l3 3M14 4l2 3'],
  ['technology', 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4'],
  ['general', 'M8 8c0-6 9-6 8 0 0 4-4 3-4 8M12 20v.1'],
]);

/** A bank's own categories are shown as they were written. */
export function categoryName(category: string): string {
  return CATEGORIES.has(category) ? t(`trivia-option-categories-${category}`) : category;
}

export function pictureInWords({ description }: { description: string }): string {
  return description ? t('trivia-picture', { description }) : t('trivia-picture-undescribed');
}
