import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { freePort } from '../scripts/host.js';

const checkout = resolve(import.meta.dirname, '..');
const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'the tarball': (folder) =>
    join(folder, npm(checkout, 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1)),
  // This one installs the last commit, not the working tree.
  'a local git URL': () => `git+${pathToFileURL(checkout)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves the app on loopback`, { timeout: 600_000 }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'inkcast-'));
    context.after(() => rmSync(folder, { recursive: true, force: true }));
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', source(folder));

    const command = join(folder, 'node_modules/.bin/inkcast');
    const port = String(await freePort());
    const server = spawn(command, ['--port', port], { cwd: tmpdir() });
    context.after(() => server.kill());
    const url = `http://127.0.0.1:${port}/`;
    assert.equal(String(await once(server.stdout, 'data')).trim(), `Inkcast is at ${url}`);

    const page = await (await fetch(url)).text();
    assert.match(page, /<title>Inkcast/);
    for (const path of ['sw.js', 'manifest.webmanifest', /src="\.\/([^"]+)"/.exec(page)[1]])
      assert.equal((await fetch(url + path)).status, 200, path);
    assert.equal((await fetch(`${url}sw.js`)).headers.get('cache-control'), 'no-cache');

    for (const [args, message] of [
      [['--port', port], /in use/],
      [['--port', 'eighty'], /whole number/],
      [['--host'], /Usage/],
    ]) {
      const { status, stderr } = spawnSync(command, args, { encoding: 'utf8' });
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
  });
}
