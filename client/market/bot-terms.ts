/** What a bot makes of a deal, for whoever is about to offer it one. */
import { BOTS, type BotFacts } from '../../shared/bots.ts';
import type { TableView } from '../../shared/table.ts';
import { type Child, h } from '../dom.ts';
import { factionList } from '../parts.ts';

const MANNERS: Readonly<Record<BotFacts['deals'], string>> = {
  truce:
    'It pays nothing, and takes a bribe as the price of starting no battle with the payer this turn, if that is worth it.',
  none: 'At this level it declines every deal.',
  any: 'At this level it answers at random, or never.',
};

export function botTerms(parties: readonly string[], table: TableView | undefined): Child {
  return Object.entries(MANNERS).map(([manner, words]) => {
    const bots = (table?.seats ?? []).flatMap(({ bot, faction }) =>
      bot && faction && parties.includes(faction) && BOTS[bot].deals === manner ? [faction] : [],
    );
    return bots.length > 0 && h('p.hint.bot-terms', {}, factionList(bots), ': a bot cannot read terms. ', words);
  });
}
