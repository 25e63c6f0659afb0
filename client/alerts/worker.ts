/** The service worker. It shows alerts and opens their tables, and has no part in loading pages. */
import type { PushAlert } from '../../shared/alerts.ts';

// The compiler cannot have a worker's globals beside a page's, so the few that are used are described here.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: Lasting;
  push: Lasting & { data: { json(): PushAlert } | null };
  notificationclick: Lasting & { notification: Notification };
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(which: {
      type: 'window';
      includeUncontrolled: true;
    }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(type: Type, listener: (event: WorkerEvents[Type]) => void): void;
};

function show({ title, body, path }: PushAlert): Promise<void> {
  // A table's alert replaces its last one, and sounds again.
  const options = { body, tag: path, renotify: true };
  return self.registration.showNotification(title, options);
}

async function openTable(path: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  return page ? page.focus() : self.clients.openWindow(path);
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});
