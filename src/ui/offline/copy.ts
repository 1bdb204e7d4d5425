import { signal } from '@preact/signals';
import { messageSW, Workbox } from 'workbox-window';
import { put } from '../put';

/** The game's stored copy. It is `outdated` once a newer one waits, and `shared` if other tabs held that back. */
export const copy = signal<'none' | 'ready' | 'outdated' | 'shared' | 'updating'>('none');
/** The browser's own offer to install the game, where it makes one. */
export const installer = signal<{ prompt(): Promise<unknown> } | null>(null);

/** The page fetches what it needs first. */
const HEAD_START_MS = 1500;

let registration: ServiceWorkerRegistration | undefined;

async function register(): Promise<void> {
  const workbox = new Workbox('./service-worker.js');
  workbox.addEventListener('waiting', () => put(copy, 'outdated'));
  registration = await workbox.register();
  await navigator.serviceWorker.ready;
  if (copy.value === 'none') copy.value = 'ready';
}

/** Stores the whole game for play with no network. Where the browser refuses, as over plain HTTP, the game goes on. */
export function keepCopy(): void {
  setTimeout(() => register().catch(() => {}), HEAD_START_MS);
  addEventListener('beforeinstallprompt', (event) => put(installer, event as Event & { prompt(): Promise<unknown> }));
}

/** With no network there is nothing to find. */
export function lookForUpdate(): void {
  registration?.update().catch(() => {});
}

export async function update(): Promise<void> {
  const waiting = registration?.waiting;
  copy.value = 'updating';
  if (!waiting) return location.reload();
  waiting.onstatechange = () => waiting.state === 'activated' && location.reload();
  if (await messageSW(waiting, { type: 'TAKE_OVER' })) return;
  waiting.onstatechange = null;
  copy.value = 'shared';
}

export function install(): void {
  void installer.value?.prompt();
  installer.value = null;
}
