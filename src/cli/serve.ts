#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = `Serves the Jury Room site.

Usage: jury-room [--port 4321] [--host localhost]

  --port   The port to listen on; 0 picks a free one.
  --host   The address to listen on; 0.0.0.0 lets others on your network in.`;

function quit(message: string): never {
  console.error(`jury-room: ${message}`);
  process.exit(1);
}

function readOptions(): { port: string; host: string; help?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: '4321' },
        host: { type: 'string', default: 'localhost' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return quit(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function serve(port: number, host: string): void {
  const site = new URL('../dist/', import.meta.url);
  const files = sirv(fileURLToPath(site), {
    etag: true,
    onNoMatch(_, response) {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' });
      response.end(readFileSync(new URL('404.html', site)));
    },
  });
  const server = createServer(files);
  server.on('error', (error: NodeJS.ErrnoException) =>
    quit(error.code === 'EADDRINUSE' ? `port ${port} is in use. Choose another with --port.` : error.message),
  );
  server.listen(port, host, () => {
    const name = host.includes(':') ? `[${host}]` : host;
    console.log(`Jury Room is at http://${name}:${(server.address() as AddressInfo).port}/`);
  });
}

const { port, host, help } = readOptions();
if (help) console.log(USAGE);
else if (!/^\d+$/.test(port) || Number(port) > 65_535)
  quit(`--port must be a whole number from 0 to 65535; got “${port}”.`);
else if (host === '') quit('--host must be an address, such as localhost or 0.0.0.0.');
else serve(Number(port), host);
