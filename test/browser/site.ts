import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { DESKTOP, launchChromium, openPage } from './chromium.ts';
import { ServerProcess } from './server.ts';

/**
 * Gives a file's tests one server, started once `prepare` has stored its tables, and a way to visit it. A test fails if
 * a page or the server reports an error.
 */
export function useSite(prepare: (server: ServerProcess) => Promise<void>) {
  const server = new ServerProcess();
  const errors: string[] = [];
  let browser: Browser;

  beforeAll(async () => {
    await prepare(server);
    await server.start();
    browser = await launchChromium();
  });

  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect([errors.splice(0), server.errors]).toEqual([[], '']);
  });

  afterAll(async () => {
    await browser?.close();
    await server.remove();
  });

  return async function visit(path: string, viewport = DESKTOP): Promise<Page> {
    const page = await openPage(browser, errors, viewport);
    await page.goto(server.url + path);
    return page;
  };
}
