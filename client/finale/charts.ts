import { type FactionId, factionName } from '../../shared/factions.ts';
import type { TurnRecord } from '../../shared/finale.ts';
import { type Child, foreign, h, type Piece } from '../dom.ts';
import { button, factionTag } from '../parts.ts';
import { plot, type Series, turnName } from './plot.ts';

const CHARTS = [
  { measure: 'spice', title: 'Spice' },
  { measure: 'forces', title: 'Forces on the board' },
  { measure: 'strongholds', title: 'Strongholds' },
] as const;

function figures(title: string, all: readonly Series[]): Piece {
  const heads = all[0]?.points.map(({ turn }) => h('th', { scope: 'col' }, turnName(turn)));
  const rows = all.map(({ faction, points }) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, factionName(faction)),
      points.map(({ value }) => h('td', {}, value)),
    ),
  );
  const head = h('thead', {}, h('tr', {}, h('th', { scope: 'col' }, 'Faction'), heads));
  return h('div.unseen', {}, h('table', {}, h('caption', {}, `${title}, by turn`), head, h('tbody', {}, rows)));
}

export class Charts {
  private readonly changed: () => void;
  private picked: FactionId | null = null;

  constructor(changed: () => void) {
    this.changed = changed;
  }

  draw(turns: readonly TurnRecord[]): Child {
    const { picked } = this;
    const factions = turns.at(-1)?.factions.map(({ faction }) => faction) ?? [];
    const charts = CHARTS.map(({ measure, title }) => {
      const all = factions.map((faction) => ({
        faction,
        points: turns.map(({ turn, factions: fortunes }) => ({
          turn,
          value: fortunes.find((fortune) => fortune.faction === faction)?.[measure] ?? 0,
        })),
      }));
      const picture = foreign(`plot ${picked}`, () => plot(all, picked));
      return h('figure', { key: measure }, h('figcaption.eyebrow', {}, title), picture, figures(title, all));
    });
    const legend = factions.map((faction) =>
      button('', factionTag(faction), () => this.pick(faction), { key: faction, 'aria-pressed': faction === picked }),
    );
    return [
      h('div.legend', { role: 'group', 'aria-label': 'Pick out a faction in the charts' }, legend),
      h('div.charts', {}, charts),
    ];
  }

  private pick(faction: FactionId): void {
    this.picked = faction === this.picked ? null : faction;
    this.changed();
  }
}
