import type { Page } from 'playwright-core';
import { afterAll, expect, test, vi } from 'vitest';
import { newDevice, startReceiver } from '../server/alerts/receiver.ts';
import { PHONE, picture, scrollsSideways } from './chromium.ts';
import { storePosition } from './position.ts';
import { useSite } from './site.ts';
import { show } from './table.ts';

let receiver: Awaited<ReturnType<typeof startReceiver>>;
let table: Awaited<ReturnType<typeof storePosition>>;

const visit = useSite(async (server) => {
  receiver = await startReceiver();
  vi.stubEnv('PUSH_HOSTS', receiver.origin);
  vi.stubEnv('WEBHOOK_HOSTS', receiver.origin);
  // Only the tests that are asked for get sent.
  vi.stubEnv('ALERT_DELAY_SECONDS', '3600');
  table = await storePosition(server, { factions: ['atreides', 'emperor'], phase: 'shipment' });
});

afterAll(() => {
  vi.unstubAllEnvs();
  receiver?.close();
});

/** Runs in the page. The browser must never ask a real push service. */
function standInForPush({ subscription, permission }) {
  Object.defineProperty(Notification, 'permission', { get: () => permission });
  Notification.requestPermission = async () => permission;
  PushManager.prototype.getSubscription = async () => {
    const key = localStorage.getItem('subscribed');
    const options = { applicationServerKey: new Uint8Array(JSON.parse(key) ?? []).buffer };
    return key && { ...subscription, options, toJSON: () => subscription };
  };
  PushManager.prototype.subscribe = function ({ applicationServerKey }) {
    localStorage.setItem('subscribed', JSON.stringify([...applicationServerKey]));
    return this.getSubscription();
  };
}

async function openTableTab(page: Page) {
  if (page.viewportSize().width === PHONE.width) await show(page, 'Log');
  await page.getByRole('tab', { name: 'Table' }).click();
  return page.getByRole('region', { name: 'Turn alerts' });
}

async function seated(faction: string, push: object, viewport?) {
  const page = await visit(table.seat(faction), viewport);
  await page.addInitScript(standInForPush, push);
  await page.reload();
  return { page, panel: await openTableTab(page) };
}

test('a device is switched on, shows what the server pushes, leads back to the table, and is switched off', async () => {
  const device = newDevice(`${receiver.origin}/device`);
  const { page, panel } = await seated('emperor', { subscription: device.subscription, permission: 'granted' }, PHONE);
  const [box, testButton] = [panel.getByRole('checkbox'), panel.getByRole('button', { name: 'Send a test' })];
  const started = page.context().waitForEvent('serviceworker');
  await box.press('Space');
  await testButton.click();
  await panel.getByText('The last alert was delivered').waitFor();
  await panel.getByText('Alerts in Discord or Slack').click();
  await panel.getByText('The host can have a channel told').waitFor();
  await picture(page, 'alerts-phone');
  expect(await scrollsSideways(page)).toBe(false);

  const alert = device.read(receiver.take()[0]);
  const done = await (await started).evaluate(async (text) => {
    const deeds = [];
    self.registration.showNotification = async (title, { body, tag }) => deeds.push({ title, body, tag });
    self.clients.openWindow = async (path) => deeds.push(`open ${path}`);
    WindowClient.prototype.focus = async () => deeds.push('focus');
    const happen = (event, fields = {}) =>
      new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, fields, { waitUntil })));
    await happen(new PushEvent('push', { data: text }));
    for (const tag of [deeds[0].tag, '/t/BBBB3333'])
      await happen(new Event('notificationclick'), { notification: { tag, close() {} } });
    return deeds;
  }, JSON.stringify(alert));
  expect(done).toEqual([
    { title: 'Planted', body: 'This is a test. Alerts reach this device.', tag: table.watch },
    'focus',
    'open /t/BBBB3333',
  ]);

  await page.reload();
  await openTableTab(page);
  expect(await box.isChecked()).toBe(true);
  await box.click();
  await testButton.waitFor({ state: 'detached' });
  expect(await box.isChecked()).toBe(false);
});

test('an iPhone is told to use its Home Screen, and is given a manifest', async () => {
  const page = await visit(table.seat('emperor'), PHONE);
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'standalone', { value: false });
    Reflect.deleteProperty(window, 'PushManager');
  });
  await page.reload();
  await (await openTableTab(page)).getByText('Add to Home Screen').scrollIntoViewIfNeeded();
  await picture(page, 'alerts-iphone');
  const { errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, manifest.display, manifest.startUrl]).toEqual([[], 'kStandalone', new URL('/', page.url()).href]);
  const icon = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  expect((await fetch(new URL(icon, page.url()))).headers.get('content-type')).toBe('image/png');
});

test('a blocked browser is told why, and the host sets, tests and removes a webhook', async () => {
  const { page, panel } = await seated('atreides', { permission: 'denied' });
  await panel.getByText('Notifications are blocked').waitFor();
  expect(await panel.getByRole('checkbox').isDisabled()).toBe(true);

  await panel.getByText('Alerts in Discord or Slack: off').press('Enter');
  const address = panel.getByLabel(/webhook address/i);
  await address.fill(`${receiver.origin}/hook`);
  await panel.getByLabel('Style').selectOption('Slack');
  await address.press('Enter');
  await panel.getByText('Alerts in Discord or Slack: on').waitFor();
  await expect.poll(() => address.inputValue()).toBe('');

  receiver.answers.push([403]);
  await panel.getByRole('button', { name: 'Send a test' }).click();
  await panel.getByText('The last alert was refused (HTTP 403)').waitFor();
  expect(JSON.parse(receiver.take()[0].body).text).toContain(
    `This is a test. Alerts reach this channel.\n${page.url()}`,
  );
  await picture(page, 'alerts-desktop');

  await panel.getByRole('button', { name: 'Remove the webhook' }).click();
  await panel.getByText('Alerts in Discord or Slack: off').waitFor();
});
