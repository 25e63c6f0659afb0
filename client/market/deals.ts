import { PHASE_NAMES } from '../../shared/phases.ts';
import type { DealRecord, DealState } from '../../shared/records.ts';
import type { View } from '../../shared/view.ts';
import { type Child, h, type Piece } from '../dom.ts';
import { isStill } from '../notices.ts';
import { button, factionList, factionTag, ruleTag, theirText } from '../parts.ts';
import type { Visit } from '../table/visit.ts';
import { botTerms } from './bot-terms.ts';
import { withRecords } from './records.ts';

const STATES: Record<DealState, string> = {
  proposed: 'Proposed',
  made: 'Agreed',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
  lapsed: 'Lapsed',
  cancelled: 'Cancelled',
};

function progress({ state, parties, agreed }: DealRecord): Child {
  const awaited = parties.filter((party) => !agreed.includes(party));
  if (state === 'proposed') return h('p.hint', {}, 'Waiting for ', factionList(awaited), '. Only its parties see it.');
  return state === 'made' && agreed.length > 0 && h('p.hint', {}, factionList(agreed), ' would cancel it.');
}

function dealCard(deal: DealRecord, visit: Visit): Piece {
  const { parties, terms, bribe, turn, phase, state } = deal;
  const verb = state === 'made' || state === 'cancelled' ? ' paid ' : ' would pay ';
  return h(
    'li.deal',
    { 'data-state': state },
    h('p.deal-head', {}, h('span.hint', {}, `Turn ${turn}, ${PHASE_NAMES[phase]}`), h('span.badge', {}, STATES[state])),
    h('p', {}, factionList(parties)),
    h('blockquote', { dir: 'auto' }, theirText(terms)),
    bribe &&
      h('p', {}, factionTag(bribe.payer), verb, factionTag(bribe.payee), ' ', h('b', {}, bribe.amount), ' spice'),
    progress(deal),
    (state === 'proposed' || state === 'made') && botTerms(parties, visit.snapshot?.table),
  );
}

export function dealsAwaiting({ seat }: View): number {
  const proposals = seat?.notes.filter(({ topic }) => topic === 'deal-proposal') ?? [];
  const isAsked = seat?.offers.some(({ kind }) => kind === 'deal.answer');
  return isAsked ? proposals.filter(({ facts }) => facts.factions?.[0] !== seat?.faction).length : 0;
}

export function dealsPane(view: View, visit: Visit): Child {
  const offers = view.seat?.offers.filter(({ kind }) => kind.startsWith('deal.')) ?? [];
  const openers = offers.map(({ id, title }) => button('', title, () => visit.desk.open(id), { key: id }));
  return withRecords(visit, ({ deals }) => [
    openers.length > 0 && !isStill(visit.snapshot?.table) && h('div.deal-plays', {}, openers),
    deals.length > 0
      ? h(
          'ul.deal-list',
          {},
          deals.toReversed().map((deal) => dealCard(deal, visit)),
        )
      : h('p', {}, 'No deal has been made.'),
    h('p.hint', {}, 'The game moves the spice and keeps the terms. The promises rest on honour. ', ruleTag('DEA-5')),
  ]);
}
