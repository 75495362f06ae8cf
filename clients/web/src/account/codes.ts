/** The code in a link, or as it was typed. */
export function codeIn(typed: string): string {
  return typed.slice(typed.lastIndexOf('#') + 1).replace(/[\s-]/g, '');
}
