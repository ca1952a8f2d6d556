import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

/** Serves a folder under a sub-path on a free loopback port. `serve` swaps the folder, as a new release would. */
export async function host(folder = 'dist') {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    serve: (next) => (files = sirv(next, { dev: true })),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
