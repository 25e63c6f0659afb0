import type { FactionId } from '../../shared/factions.ts';
import type { LogEntry } from '../../shared/log.ts';
import type { DealRecord, DealState } from '../../shared/records.ts';

/** The entries of engine/core/deals.ts that end a proposal or a deal. */
const ENDINGS: readonly (readonly [RegExp, DealState])[] = [
  [/ declines the proposed/, 'declined'],
  [/ withdraws its proposed/, 'withdrawn'],
  [/^A proposed deal lapses/, 'lapsed'],
  [/ is cancelled/, 'cancelled'],
];

export function tellsOfDeals({ rule }: LogEntry): boolean {
  return rule === 'DEA-1' || rule === 'DEA-3';
}

function dealIn({ facts, turn, phase }: LogEntry, state: DealState): DealRecord {
  const { factions = [], text = '', faction: payer, other: payee, amount } = facts;
  const bribe = payer && payee && amount ? { payer, payee, amount } : null;
  const agreed = state === 'proposed' ? factions.slice(0, 1) : [];
  return { parties: [...factions], terms: text, bribe, turn, phase, state, agreed };
}

/** Entries of older games name no parties, but a proposal's go to just those. */
function isAbout({ facts, audience }: LogEntry, { parties, terms }: DealRecord): boolean {
  const named: readonly FactionId[] | null = facts.factions ?? audience;
  return (named === null || named.join() === parties.join()) && (facts.text ?? terms) === terms;
}

/** Every deal and proposal of which these entries tell. */
export function dealRecords(log: readonly LogEntry[]): DealRecord[] {
  let deals: DealRecord[] = [];
  for (const entry of log.filter(tellsOfDeals)) {
    const { template, facts } = entry;
    const state = template.includes('cancel') ? 'made' : 'proposed';
    const deal = deals.findLast((each) => each.state === state && isAbout(entry, each));
    const ending = ENDINGS.find(([pattern]) => pattern.test(template));
    if (template.startsWith('A deal is proposed')) deals.push(dealIn(entry, 'proposed'));
    else if (template.startsWith('A deal is made'))
      deals = [...deals.filter((each) => each !== deal), dealIn(entry, 'made')];
    else if (deal && ending) deal.state = ending[1];
    else if (deal && facts.faction && / (accepts|agrees) /.test(template)) deal.agreed.push(facts.faction);
  }
  return deals;
}
