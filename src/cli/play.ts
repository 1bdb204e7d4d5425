import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { SERVED_LEVEL } from '../play/levels/served';
import { Failure } from './failure';
import { type OutputOptions, print } from './output';
import { levelServer } from './served-level';

export interface PlayOptions extends OutputOptions {
  port?: number;
}

const USUAL_PORT = 4173;
const LOOPBACK = '127.0.0.1';

/** Listens on a port, and says whether it was free. */
async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}

export async function play(name: string | undefined, options: PlayOptions): Promise<void> {
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  if (!existsSync(site)) throw new Failure('The game has not been built. Run npm run build first.');
  const level = name === undefined ? undefined : levelServer(name);
  // `dev` looks for each file when it is asked for, and not once at the start, so a rebuild needs no restart.
  const files = sirv(site, { dev: true, etag: true });

  const server = createServer((request, response) => {
    // A page on another site can point its own name at this machine, but cannot then send our name as the host.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (!level?.(request, response)) files(request, response);
  });
  const listening =
    (await listen(server, options.port ?? USUAL_PORT)) || (options.port === undefined && (await listen(server, 0)));
  if (!listening) throw new Failure(`Port ${options.port} is in use. Choose another with --port.`);

  const url = `http://localhost:${(server.address() as AddressInfo).port}/${level === undefined ? '' : `?level=${SERVED_LEVEL}`}`;
  print(options, { url }, [`Mangonel is ready at ${url}`, 'Press Ctrl+C to stop.']);
}
