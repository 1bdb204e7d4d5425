import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import serveStatic from 'serve-static';

/** Runs in the page before the game. WebDriver has no way to hear of a page's errors, so the page posts them. */
function reportErrors(): void {
  // Firefox fails whatever a page is still loading when it is left.
  let isLeaving = false;
  addEventListener('beforeunload', () => {
    isLeaving = true;
  });
  const report = (...what: unknown[]): void => void (isLeaving || navigator.sendBeacon('/errors', what.join(' ')));
  addEventListener('error', ({ error, message }) => report(message, error?.stack));
  addEventListener('unhandledrejection', ({ reason }) => report(reason, reason?.stack));
  console.error = report;
  // The game goes on without a worker that fails, and says nothing.
  window.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('error', ({ message }) => report('A worker failed:', url, message));
    }
  };
}

/** Serves the built game, and gathers its errors. */
export async function serveSite(): Promise<{ url: string; errors: string[]; close(): void }> {
  const errors: string[] = [];
  const page = readFileSync('dist/site/index.html', 'utf8').replace(
    '<title>',
    `<script>(${reportErrors})()</script><title>`,
  );
  const files = serveStatic('dist/site');
  const server = createServer(async (request, response) => {
    const [path] = String(request.url).split('?');
    if (path === '/errors') {
      errors.push(await text(request));
      response.end();
    } else if (path === '/') response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    else
      files(request, response, () => {
        errors.push(`No such file: ${path}`);
        response.writeHead(404).end();
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, errors, close: () => server.close().closeAllConnections() };
}
