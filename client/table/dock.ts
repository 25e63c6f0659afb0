import { isSecret, type OfferPrompt, type Prompt, type SeatView, type View, type Waiting } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { formOf } from '../form/form.ts';
import { ledge } from '../long-game/ledge.ts';
import { standInCard, stillCard } from '../long-game/standstill.ts';
import { votes } from '../long-game/votes.ts';
import { haltOf } from '../notices.ts';
import { button, factionList, ruleTag } from '../parts.ts';
import { countdownBar, holdCountdown } from './countdown.ts';
import { windowShortcut } from './orders.ts';
import type { Visit } from './visit.ts';

export interface DockState {
  menuOpen: boolean;
  /** On a phone the form can be folded away to uncover the table. */
  folded: boolean;
}

export interface DockControls {
  visit: Visit;
  state: DockState;
  change(state: Partial<DockState>): void;
  showMap(): void;
}

function waitingFor({ title, rule, manner, factions }: Waiting): Child {
  const secret = isSecret(manner);
  return [
    h('h2.dock-title', {}, title, ' ', ruleTag(rule)),
    h('p.waiting-for', {}, secret ? 'Asked in secret: ' : 'Waiting for ', factionList(factions)),
  ];
}

function offerBar(seat: SeatView, { visit: { desk }, state, change }: DockControls): Child {
  function opener(prompt: Prompt): Piece {
    function open(): void {
      change({ menuOpen: false, folded: false });
      desk.open(prompt.id);
    }
    return button('.offer', prompt.title, open, { key: prompt.id, 'data-kind': prompt.kind });
  }
  const idle: OfferPrompt[] = seat.offers.filter(({ id }) => id !== desk.prompt?.id);
  const featured = idle.filter((offer) => offer.featured);
  const others = idle.filter((offer) => !offer.featured);
  const decisions = seat.decisions.filter(({ id }) => id !== desk.prompt?.id);
  if (idle.length + decisions.length === 0) return null;
  return h(
    'div.offers',
    { role: 'group', 'aria-label': 'Optional plays', 'data-bare': featured.length + decisions.length === 0 },
    decisions.map(({ id, title, manner }) =>
      button('.offer.due', `${manner === 'window' ? 'React?' : 'Your move:'} ${title}`, () => desk.open(id), {
        key: id,
      }),
    ),
    featured.map(opener),
    others.length > 0 &&
      button('.more', `Other plays (${others.length})`, () => change({ menuOpen: !state.menuOpen }), {
        'aria-expanded': state.menuOpen,
      }),
    state.menuOpen && others.length > 0 && h('div.menu', {}, others.map(opener)),
  );
}

function question(prompt: Prompt, label: string, { visit, state, change, showMap }: DockControls): Child {
  const { desk, snapshot } = visit;
  const reaction = snapshot?.view?.seat?.decisions.find(({ id, manner }) => id === prompt.id && manner === 'window');
  const { draft } = desk;
  if (!draft) return null;
  function aim(field: string): void {
    desk.aim(field);
    showMap();
  }
  const fold = button('.fold', state.folded ? 'Show' : 'Hide', () => change({ folded: !state.folded }), {
    'aria-expanded': !state.folded,
  });
  return h(
    'div.question',
    // Whoever starts to fill in a reaction must not lose it to the countdown.
    {
      key: prompt.id,
      'data-prompt': prompt.id,
      'data-kind': prompt.kind,
      on: { input: () => reaction && holdCountdown(visit) },
    },
    h(
      'header',
      {},
      h('h2.dock-title', { dir: 'auto' }, h('span.eyebrow', {}, label), ' ', prompt.title, ' ', ruleTag(prompt.rule)),
      (draft.quote?.fields.length ?? 0) > 0 && fold,
    ),
    formOf(draft, {
      kind: prompt.kind,
      visit,
      armed: desk.armed,
      aside: reaction && windowShortcut(reaction, visit),
      map: { aimedAt: desk.aimedField?.name, aim },
      cancel: desk.isOffer(prompt.id) ? () => desk.open(null) : undefined,
    }),
  );
}

/** The corner that always holds what the table waits for. It grows upward, so its buttons keep their place. */
export function dock({ seat, waiting, result }: View, controls: DockControls): Child {
  if (result) return null;
  const { visit } = controls;
  const halt = haltOf(visit.snapshot?.table);
  if (halt) {
    const words = h('div.idle', {}, h('h2.dock-title', {}, halt.title), h('p.waiting-for', {}, halt.comfort));
    return h('section.dock', { 'aria-label': 'Decision', tabindex: -1, 'data-manner': 'idle' }, words);
  }
  const { prompt } = visit.desk;
  const manner = seat?.decisions.find(({ id }) => id === prompt?.id)?.manner;
  const calm = manner === 'window' && !visit.summons;
  const asked = manner === 'window' ? 'React?' : 'Your move';
  const still = stillCard(visit);
  const label = calm ? 'Coming up' : manner ? asked : 'Optional';
  return h(
    'section.dock',
    {
      'aria-label': 'Decision',
      tabindex: -1,
      'data-manner': manner ?? (prompt ? 'offer' : visit.call ? 'vote' : 'idle'),
      'data-calm': calm,
      'data-folded': controls.state.folded,
    },
    standInCard(visit),
    votes(visit),
    ledge(visit),
    still ||
      h(
        'div.business',
        {},
        seat && offerBar(seat, controls),
        prompt ? question(prompt, label, controls) : waiting && h('div.idle', {}, waitingFor(waiting)),
        countdownBar(visit),
      ),
  );
}
