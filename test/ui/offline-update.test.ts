import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { applyUpdate, offlineStatus, storeOfflineCopy } from '../../src/ui/offline/offline-copy';

const { waiting, messageSW } = vi.hoisted(() => ({ waiting: {}, messageSW: vi.fn() }));
vi.mock('workbox-window', () => ({
  messageSW,
  Workbox: class {
    addEventListener() {}
    register = async () => ({ waiting });
  },
}));
const reload = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  reload.mockClear();
  vi.stubGlobal('location', { reload });
  vi.stubGlobal('navigator', { serviceWorker: { ready: Promise.resolve() } });
  vi.stubGlobal('addEventListener', () => {});
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Presses Update while a newer worker waits, and returns the status. */
async function update({ isOnlyTab }) {
  storeOfflineCopy();
  await vi.runAllTimersAsync();
  messageSW.mockResolvedValue(isOnlyTab);
  await applyUpdate();
  return offlineStatus.value;
}

test('an update that the browser holds back reloads the page after five seconds', async () => {
  expect(await update({ isOnlyTab: true })).toBe('updating');
  vi.advanceTimersByTime(4999);
  expect(reload).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(reload).toHaveBeenCalledOnce();
});

test('an update reloads the page as soon as the new worker is active', async () => {
  await update({ isOnlyTab: true });
  Object.assign(waiting, { state: 'activated' }).onstatechange();
  expect(reload).toHaveBeenCalledOnce();
});

test('an update that other tabs block never reloads the page', async () => {
  expect(await update({ isOnlyTab: false })).toBe('shared');
  vi.runAllTimers();
  expect(reload).not.toHaveBeenCalled();
});
