/** What can be done with a moment of a finished game. */
import { newToken, seatPath } from '../../shared/codes.ts';
import { factionName } from '../../shared/factions.ts';
import type { CreateResponse, PracticeRequest } from '../../shared/protocol.ts';
import { replayPath } from '../../shared/replay.ts';
import { type DialogContent, openDialog } from '../dialog.ts';
import { h, submitted } from '../dom.ts';
import type { Complaint } from '../form/draft.ts';
import { linkBox } from '../link-box.ts';
import { savedLevel, savedName, saveLevel, saveName, saveSeat } from '../memory.ts';
import { post } from '../net/http.ts';
import { alertOf, choices, labelled, nameInput } from '../parts.ts';
import { levelChoice } from '../table/levels.ts';
import { downloadLink } from './doors.ts';
import { chapterOf } from './film.ts';
import type { Projector } from './projector.ts';

export function share(projector: Projector): void {
  projector.pause();
  const { replay, moment = 0, viewpoint, stop } = projector;
  const { code } = replay.table;
  const hint = `It opens at ${chapterOf(stop)}, from this viewpoint. Anyone with it sees every secret of the game.`;
  const link = { id: 'moment-link', label: 'Link to this moment', hint, path: replayPath(code, { moment, viewpoint }) };
  const content = (): DialogContent => ({
    title: 'Share',
    body: h(
      'div.replay-form',
      {},
      linkBox(link, () => dialog.show(content())),
      downloadLink(code),
    ),
  });
  const dialog = openDialog({ name: 'share' }, content());
}

export function practise(projector: Projector): void {
  projector.pause();
  const { replay, moment = 0, viewpoint, stop } = projector;
  const factions = stop.scene.view.factions.map(({ id }) => id);
  const first = factions.find((id) => id === viewpoint) ?? replay.you;
  const listed = factions.toSorted((one, other) => Number(other === first) - Number(one === first));
  let botLevel = savedLevel();
  let complaint: Complaint | null = null;
  let sending = false;

  async function begin(read: (name: string) => string): Promise<void> {
    const faction = factions.find((id) => id === read('faction'));
    if (sending || !faction) return;
    const host = { name: read('name'), token: newToken(), faction };
    sending = true;
    dialog.show(content());
    const request: PracticeRequest = { moment, host, botLevel };
    const outcome = await post<CreateResponse>(`/api/games/${replay.table.code}/practice`, request);
    if (outcome.ok) {
      saveName(host.name);
      saveSeat(outcome.result.code, host.token);
      location.assign(seatPath(outcome.result.code, host.token));
      return;
    }
    complaint = { reason: outcome.error.message };
    sending = false;
    dialog.show(content());
  }

  function content(): DialogContent {
    const form = h(
      'form.replay-form',
      { on: { submit: submitted((read) => void begin(read)) } },
      h('p', {}, `A new, unlisted table goes on from ${chapterOf(stop)}. You take one faction, and bots the rest.`),
      h(
        'p.hint',
        {},
        'Nothing is dealt afresh: hands, traitors and decks are as this replay shows them. The bots know only what their seats knew.',
      ),
      labelled('Your faction', h('select', { name: 'faction' }, choices(listed.map((id) => [id, factionName(id)])))),
      labelled('Your name', nameInput(savedName().trim() || 'Traveller')),
      levelChoice('Level of the bots', botLevel, (level) => {
        botLevel = level;
        saveLevel(level);
        dialog.show(content());
      }),
      alertOf(complaint),
      h('button.primary', { type: 'submit', 'aria-disabled': sending }, 'Start practising'),
    );
    return { title: 'Practise from here', body: form };
  }

  const dialog = openDialog({ name: 'practise' }, content());
}
