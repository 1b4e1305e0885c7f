import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import sirv from "sirv";

export const DIST = resolve(process.env.DAME_DIST ?? "dist");
export const SUB_PATH = "/games/dame/";

/** A plain static host on a free port. It sets no header that the site could rely on. */
export class Host {
  /** Sees each request first, and returns true if it has answered it. */
  intercept: (request: IncomingMessage, response: ServerResponse) => boolean = () => false;
  /** While false, every connection is cut, as if the network were gone. */
  reachable = true;
  /** Every request that has arrived, from pages, workers and service workers alike. */
  readonly requests: IncomingMessage[] = [];
  readonly #folders = new Map<string, string>();
  readonly #server = createServer((request, response) => {
    this.requests.push(request);
    if (!this.reachable) request.socket.destroy();
    else if (!this.intercept(request, response)) this.#answer(request, response);
  });

  static async start(folder = DIST): Promise<Host> {
    const host = new Host();
    host.publish(folder);
    await new Promise<void>((listening) => host.#server.listen(0, "127.0.0.1", listening));
    return host;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get url(): string {
    return this.origin + SUB_PATH;
  }

  /** Serves `folder` under `path`, in place of what was there. */
  publish(folder: string, path = SUB_PATH): void {
    this.#folders.set(path, folder);
  }

  async stop(): Promise<void> {
    const closed = new Promise((done) => this.#server.close(done));
    this.#server.closeAllConnections();
    await closed;
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const url = request.url ?? "/";
    const longestFirst = [...this.#folders].sort(([a], [b]) => b.length - a.length);
    const match = longestFirst.find(([path]) => url.startsWith(path));
    if (!match) {
      response.writeHead(404).end();
      return;
    }
    request.url = url.slice(match[0].length - 1);
    sirv(match[1], { maxAge: 600, gzip: true })(request, response);
    request.url = url;
  }
}
