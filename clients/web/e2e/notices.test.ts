import { expect, test } from 'vitest';
import { useTapete } from './harness';

const { visit } = useTapete();

test('with no popovers, as in Safari 16, a notice lies over an open sheet and outlasts it', async () => {
  const ana = await visit();
  const { page } = ana;
  await page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, 'showPopover'));
  await page.clock.install();
  await ana.go('/settings');
  await page.getByRole('textbox').fill('Ana');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  const notice = page.getByRole('alert').getByRole('paragraph');
  const isOnTop = () =>
    notice.evaluate((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      it.style.pointerEvents = 'auto';
      return y < 60 && document.elementFromPoint(x + width / 2, y + height / 2) === it;
    });
  await expect.poll(isOnTop).toBe(true);
  await page.getByRole('banner').getByRole('button', { name: /Ana/ }).press('Enter');
  await page.getByRole('dialog').waitFor();
  await expect.poll(isOnTop).toBe(true);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await expect.poll(isOnTop).toBe(true);
});
