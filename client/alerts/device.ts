/** This browser's push subscription. It has one for the whole site, which all its tables share. */
import { ALERT_WORKER_FILE } from '../../shared/alerts.ts';
import { needsHomeScreen } from './home-screen.ts';

const BLOCKED = "Notifications are blocked for this site. Allow them in the browser's settings.";
const HOME_SCREEN =
  'Choose Share, then Add to Home Screen. In that app, paste the link from "Play from another device" and tick this box.';

/** Why this browser cannot be alerted, or null. */
export function hindrance(): string | null {
  if (!isSecureContext) return 'Browsers allow alerts only on sites that use HTTPS, and this one does not.';
  if (needsHomeScreen()) return HOME_SCREEN;
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window))
    return 'This browser cannot receive alerts from a web page.';
  return Notification.permission === 'denied' ? BLOCKED : null;
}

/** It never fails. */
export async function subscriptionHere(): Promise<PushSubscription | null> {
  try {
    return (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()) ?? null;
  } catch {
    return null;
  }
}

function bytesOf(key: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(key.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
}

function isFor({ options }: PushSubscription, key: Uint8Array): boolean {
  return new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === key.join();
}

/** Gives the subscription, or the reason why there is none. Browsers ask for permission only just after a click. */
export async function subscribe(serverKey: string): Promise<PushSubscription | string> {
  try {
    if ((await Notification.requestPermission()) !== 'granted') return 'The browser was not given leave to notify you.';
    await navigator.serviceWorker.register(`/${ALERT_WORKER_FILE}`);
    const { pushManager } = await navigator.serviceWorker.ready;
    const applicationServerKey = bytesOf(serverKey);
    const old = await pushManager.getSubscription();
    if (old && isFor(old, applicationServerKey)) return old;
    await old?.unsubscribe();
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  } catch {
    return 'The browser could not sign up with its push service. A private window cannot, and some browsers have it off.';
  }
}
