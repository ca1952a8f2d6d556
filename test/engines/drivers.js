import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { freePort } from '../../scripts/host.js';
import { onPath } from '../../scripts/chromium.js';

/** Neither engine plays a sound on a machine with no speaker, so this gives them one that discards it. Returns its stop. */
export async function mutedSpeaker() {
  const folder = mkdtempSync(join(tmpdir(), 'inkcast-'));
  const socket = join(folder, 'speaker');
  const modules = ['module-null-sink', `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const server = spawn(
    onPath('pulseaudio'),
    ['-n', '--exit-idle-time=-1', ...modules.map((name) => `--load=${name}`)],
    {
      env: { HOME: folder, XDG_RUNTIME_DIR: folder },
      stdio: 'ignore',
    },
  );
  for (let tries = 0; tries < 100 && !existsSync(socket); tries++) await sleep(100);
  process.env.PULSE_SERVER = `unix:${socket}`;
  return () => {
    server.on('exit', () => rmSync(folder, { recursive: true, force: true }));
    server.kill();
  };
}

// Each driver can open an address, run a function in the page, and really click the element that a function returns.

export async function firefox() {
  const quiet = [
    'network.captive-portal-service.enabled',
    'network.connectivity-service.enabled',
    'dom.push.connection.enabled',
    'app.normandy.enabled',
  ];
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    headless: true,
    defaultViewport: { width: 390, height: 844 },
    extraPrefsFirefox: { 'network.dns.disabled': true, ...Object.fromEntries(quiet.map((name) => [name, false])) },
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: async (find, ...args) => (await page.evaluateHandle(find, ...args)).click(),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn(onPath('WebKitWebDriver'), [`--port=${port}`], { stdio: 'ignore' });
  const call = async (path, body, method = 'POST') => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await call('/status', undefined, 'GET').catch(() => null)); tries++)
    await sleep(100);
  const binary = /\/\S+\/MiniBrowser$/m.exec(execFileSync('dpkg', ['-S', 'MiniBrowser'], { encoding: 'utf8' }))[0];
  const { sessionId } = await call('/session', {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } },
  });
  const session = `/session/${sessionId}`;
  await call(`${session}/window/rect`, { width: 450, height: 950 });
  const run = (script, ...args) =>
    call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
  return {
    open: (url) => call(`${session}/url`, { url }),
    run,
    click: async (find, ...args) => call(`${session}/element/${Object.values(await run(find, ...args))[0]}/click`, {}),
    close: () => call(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}
