/** For `{@attach roam}`: left and right go through the live buttons in order, and up and down to the nearest that way. */
export function roam(element: HTMLElement): () => void {
  const centre = (it: Element) => {
    const { left, top, width, height } = it.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  const move = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    const { target } = event;
    if (!step || event.altKey || !(target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    const buttons = [...element.querySelectorAll('button')].filter(
      (it) => it === target || it.getAttribute('aria-disabled') !== 'true',
    );
    const from = centre(target);
    const ahead = (['ArrowUp', 'ArrowDown'].includes(event.key) ? buttons : [])
      .map((button) => ({ button, x: centre(button).x - from.x, y: (centre(button).y - from.y) * step }))
      .filter(({ y }) => y > 8)
      .sort((one, other) => Math.hypot(3 * one.x, one.y) - Math.hypot(3 * other.x, other.y));
    (ahead[0]?.button ?? buttons.at((buttons.indexOf(target) + step) % buttons.length))?.focus();
  };
  element.addEventListener('keydown', move);
  return () => element.removeEventListener('keydown', move);
}
