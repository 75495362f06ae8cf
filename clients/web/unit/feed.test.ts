import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Feed, OPENING_MS, POLL_MS, SILENCE_MS } from '../src/api/feed';
import { PATIENCE_MS } from '../src/api/vigil';

class FakeSocket {
  sent: string[] = [];
  isClosed = false;
  onopen: ((event: Event) => void) | null = null;
  onmessage: ((event: MessageEvent) => void) | null = null;
  onclose: ((event: CloseEvent) => void) | null = null;
  send = (text: unknown) => void this.sent.push(String(text));
  close = () => void (this.isClosed = true);
  say = (frame: object) => this.onmessage?.(new MessageEvent('message', { data: JSON.stringify(frame) }));
  drop = () => this.onclose?.({} as CloseEvent);
}

function start() {
  const sockets: FakeSocket[] = [];
  const [receive, poll] = [vi.fn(), vi.fn(() => Promise.resolve())];
  const latest = () => sockets.at(-1) ?? new FakeSocket();
  const connect = () => (sockets.push(new FakeSocket()), latest());
  const feed = new Feed({ connect, subject: 'match', greeting: () => [{ type: 'watch' }], receive, poll });
  feed.start();
  return { feed, sockets, latest, receive, poll };
}

const UPDATE = { type: 'match', match: { version: 1 } };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('it polls until the socket delivers, whatever other frames come', async () => {
  const { latest, receive, poll } = start();
  await vi.advanceTimersByTimeAsync(POLL_MS);
  latest().onopen?.(new Event('open'));
  latest().say({ type: 'novelty' });
  latest().say(UPDATE);
  await vi.advanceTimersByTimeAsync(5 * POLL_MS);
  expect(latest().sent).toEqual(['{"type":"watch"}']);
  expect(receive.mock.calls).toEqual([[{ type: 'novelty' }], [UPDATE]]);
  expect(poll).toHaveBeenCalledTimes(2);
});

test('heartbeats keep a socket, and silence replaces it', async () => {
  const { sockets, latest } = start();
  latest().say(UPDATE);
  for (let beat = 0; beat < 6; beat++) {
    await vi.advanceTimersByTimeAsync(10_000);
    latest().say({ type: 'heartbeat' });
  }
  expect(sockets).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(SILENCE_MS + 1000);
  expect(sockets.map(({ isClosed }) => isClosed)).toEqual([true, false]);
});

test('a socket that never opens is given up', async () => {
  const { sockets } = start();
  await vi.advanceTimersByTimeAsync(OPENING_MS + 1000);
  expect(sockets).toHaveLength(2);
});

test('it waits longer after each failure, up to a limit', async () => {
  const { sockets, latest } = start();
  const waits: number[] = [];
  while (waits.length < 10) {
    const [count, from] = [sockets.length, Date.now()];
    latest().drop();
    while (sockets.length === count) await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - from);
  }
  expect(waits[0]).toBeLessThan(400);
  expect(Math.min(...waits.slice(5))).toBeGreaterThan(3000);
  expect(Math.max(...waits)).toBeLessThan(7000);
});

test('once stopped, it leaves nothing running', async () => {
  const { feed, latest } = start();
  latest().drop();
  feed.stop();
  await vi.advanceTimersByTimeAsync(0);
  expect(vi.getTimerCount()).toBe(0);
});

/** A feed whose socket and polls are both answered after `link.delayMs`. */
function startUrgent(delayMs: number, hasSocket = true) {
  const [link, socket, silences] = [{ delayMs }, new FakeSocket(), [] as number[]];
  const later = (answer: () => void) => void (link.delayMs < Infinity && setTimeout(answer, link.delayMs));
  socket.send = () => later(() => socket.say({ type: 'done', ref: 0 }));
  if (hasSocket) later(() => socket.say(UPDATE));
  new Feed({
    connect: () => socket,
    subject: 'match',
    greeting: () => [],
    receive: () => undefined,
    poll: () => new Promise((resolve) => later(() => resolve(true))),
    isUrgent: () => true,
    onsilence: (isSilent) => isSilent && silences.push(Date.now()),
  }).start();
  return { link, silences };
}

test.each([true, false])('a link that goes silent is noticed within 3 s (socket: %s)', async (hasSocket) => {
  for (let upMs = 5000; upMs < 6500; upMs += 50) {
    vi.clearAllTimers();
    const { link, silences } = startUrgent(40, hasSocket);
    await vi.advanceTimersByTimeAsync(upMs);
    expect(silences).toEqual([]);
    link.delayMs = Infinity;
    await vi.advanceTimersByTimeAsync(3000);
    expect(silences).toHaveLength(1);
  }
});

test.each([1400, 2500, 4500])('a link that slows to %i ms is called lost once at most', async (delayMs) => {
  const { link, silences } = startUrgent(40);
  await vi.advanceTimersByTimeAsync(5000);
  link.delayMs = delayMs;
  await vi.advanceTimersByTimeAsync(120_000);
  expect(silences).toHaveLength(delayMs < PATIENCE_MS ? 0 : 1);
});
