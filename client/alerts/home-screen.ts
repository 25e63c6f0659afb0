/** An iPhone or iPad gives pushes only to a site that has a manifest and is on its Home Screen. */

import manifest from './app.webmanifest?url';
import icon from './app-icon.png';

export function needsHomeScreen(): boolean {
  return 'standalone' in navigator && navigator.standalone === false && !('PushManager' in window);
}

/** Such an app shares no storage with the browser, so it opens at the lobby, which takes a personal link. */
export function offerHomeScreen(): void {
  if (!needsHomeScreen()) return;
  for (const [rel, href] of Object.entries({ manifest, 'apple-touch-icon': icon }))
    document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}
