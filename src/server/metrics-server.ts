import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { collectDefaultMetrics, register } from 'prom-client';
import { listen } from './listen.ts';
import { logError } from './log.ts';
import './metrics.ts';
import { isLoopback } from './origins.ts';

async function answer(
  { method, url = '', headers: { host = '' } }: IncomingMessage,
  response: ServerResponse,
) {
  // Another name would be a site that has pointed its own at 127.0.0.1, to read this through a browser here.
  if (!isLoopback(host.replace(/:\d+$/, ''))) return response.writeHead(403).end('Ask for 127.0.0.1.\n');
  if (method !== 'GET' || url.split('?')[0] !== '/metrics')
    return response.writeHead(404).end('There is only GET /metrics.\n');
  const text = await register.metrics();
  response.writeHead(200, { 'content-type': register.contentType }).end(text);
}

/** Serves the metrics in Prometheus's format, on loopback, for as long as the process runs. Resolves to their URL. */
export async function serveMetrics(port: number): Promise<string> {
  collectDefaultMetrics();
  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      logError('The metrics could not be collected', error);
      response.writeHead(500).end();
    }),
  );
  return `http://${await listen(server, '127.0.0.1', port, '--metrics-port')}/metrics`;
}
