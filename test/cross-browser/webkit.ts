import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Pixel } from '../../src/render/camera/camera';
import { type Driver, WINDOW } from './driver';

/** WebDriver's codes for the keys that type nothing. */
// biome-ignore format: a table
const NAMED_KEYS: Record<string, string> = {
  Enter: '\uE007', Escape: '\uE00C', PageDown: '\uE00F', F1: '\uE031', F2: '\uE032', F3: '\uE033', F10: '\uE03A',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, over plain WebDriver. */
export async function launchWebKit(downloads: string): Promise<Driver> {
  const port = await freePort();
  writeFileSync(join(downloads, '..', 'user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
  const env = { ...process.env, XDG_CONFIG_HOME: join(downloads, '..') };
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  await once(server, 'spawn');

  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => call('GET', '/status')).toPass();
  const session = `/session/${(await call('POST', '/session', { capabilities: {} })).sessionId}`;
  const post = (path: string, body: object = {}) => call('POST', session + path, body);

  const evaluate: Driver['evaluate'] = (script, ...args) =>
    post('/execute/sync', { script: `return (${script})(...arguments)`, args });
  const act = (type: 'pointer' | 'key', ...actions: object[]) =>
    post('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Pixel) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });

  const frame = await evaluate(() => ({ width: outerWidth - innerWidth, height: outerHeight - innerHeight }));
  await post('/window/rect', { width: WINDOW.width + frame.width, height: WINDOW.height + frame.height });

  return {
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    evaluate,
    pointAt: (pixel) => act('pointer', moveTo(pixel)),
    clickAt: (pixel) =>
      act('pointer', moveTo(pixel), { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }),
    press: (key) => act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: NAMED_KEYS[key] ?? key }))),
    chooseFile: async (selector, text) => {
      const [element] = Object.values(await post('/element', { using: 'css selector', value: selector }));
      await post(`/element/${element}/value`, { text });
    },
    screenshot: async () => Buffer.from(await call('GET', `${session}/screenshot`), 'base64'),
    close: () => call('DELETE', session).finally(() => server.kill()),
  };
}
