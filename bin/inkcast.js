#!/usr/bin/env node
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = 'Usage: inkcast [--port N]\nServes Inkcast on 127.0.0.1, on port 4747 unless told otherwise.';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({ options: { port: { type: 'string', default: '4747' }, help: { type: 'boolean', short: 'h' } } })
      .values;
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

const options = readOptions();
const port = Number(options.port);
if (!Number.isInteger(port) || port < 1 || port > 65535)
  fail(`The port must be a whole number from 1 to 65535, not "${options.port}".`);

if (options.help) {
  console.log(USAGE);
} else {
  const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), {
    etag: true,
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  createServer(files)
    // Never move to a free port: a browser keeps each port's data apart, so the casters would seem to be gone.
    .on('error', (error) =>
      fail(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is in use. Stop what is using it, or pass --port N (each port keeps its own data).`
          : error.message,
      ),
    )
    .listen(port, '127.0.0.1', () => console.log(`Inkcast is at http://127.0.0.1:${port}/`));
}
