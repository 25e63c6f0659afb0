import type { BannerState } from '../../shared/console.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Child, h, submitted } from '../dom.ts';
import { maintenanceBanner } from '../notices.ts';
import { button, labelled } from '../parts.ts';
import { Errand } from './errand.ts';
import { Feed, type Screen } from './feed.ts';
import { heading } from './parts.ts';
import type { Session } from './session.ts';

export function bannerScreen(session: Session): Screen {
  const feed = new Feed<BannerState>(session, () => '/banner');
  const refresh = (): Promise<void> => feed.refresh();
  const errand = new Errand(session, refresh);
  const submit = submitted((read) => void errand.run('/banner', { text: read('text') }, 'The banner is up.'));

  function form({ text }: BannerState): Child {
    const takeDown = (): unknown => text !== null && errand.run('/banner', { text: null }, 'The banner is down.');
    const box = h('input', {
      name: 'text',
      initial: text ?? '',
      dir: 'auto',
      required: true,
      autocomplete: 'off',
      maxlength: LIMITS.bannerLength,
      placeholder: 'The server restarts at 18:00 UTC. Your games are safe.',
    });
    return [
      maintenanceBanner(text) || h('p.empty', {}, 'No banner is up.'),
      labelled('Message', box),
      h(
        'div.admin-actions',
        {},
        h('button.primary', { type: 'submit', 'aria-disabled': errand.busy }, 'Show to everyone'),
        button('', 'Take down', takeDown, { 'aria-disabled': errand.busy || text === null }),
      ),
    ];
  }

  function draw(): Child {
    const about = h('p.hint', {}, 'It appears at once on the lobby and at every table, until you take it down.');
    return [heading('Maintenance banner'), h('form.panel', { on: { submit } }, about, feed.draw(form)), errand.draw()];
  }

  return { title: () => 'Maintenance banner', refresh, draw };
}
