import { drawTraitors, returnTraitors } from '../../core/traitor-deck.ts';
import { without } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { Mark } from '../../kernel/marks.ts';
import { offer } from '../../kernel/offers.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import type { TraitorId } from '../../kernel/state.ts';
import { callsTraitors } from '../../phases/battle/traitors.ts';
import { isMentatOpen, mentatActors } from '../../phases/mentat.ts';
import { isDealtTraitors, traitorsKept } from '../../phases/setup.ts';
import { TLEILAXU } from './sheet.ts';

// Face Dancers are the Tleilaxu's traitor cards, and the revealed ones are those it has shown.

const DANCERS = 3;
const power = new Power('tleilaxu.exchange', { name: 'its exchange of a Face Dancer', rule: 'TLE-42', lasts: 'use' });
const exchanged = new Mark('face-dancer-exchanged', 'phase');

export function hiddenDancers(game: Game): TraitorId[] {
  const { traitors, shownTraitors } = game.faction(TLEILAXU);
  return shownTraitors.reduce(without, traitors);
}

export function drawDancers(game: Game, count: number, rule: string): void {
  const leaders = drawTraitors(game, TLEILAXU, count);
  game.reveal([TLEILAXU], rule, '{faction} draws as Face Dancers: {leaders}.', { faction: TLEILAXU, leaders });
}

/** Shuffles these cards into the traitor deck, and draws back up to three. */
function redraw(game: Game, returned: readonly TraitorId[], rule: string): void {
  returnTraitors(game, TLEILAXU, returned);
  drawDancers(game, DANCERS - game.faction(TLEILAXU).traitors.length, rule);
}

export function renewIfAllShown(game: Game): void {
  if (hiddenDancers(game).length > 0) return;
  game.log('TLE-13', 'All the Face Dancers are revealed, so {faction} draws three anew.', { faction: TLEILAXU });
  redraw(game, game.faction(TLEILAXU).traitors, 'TLE-13');
}

const chooseDancer = defineDecision<TraitorId>('tleilaxu.exchange', {
  rule: 'TLE-14',
  title: 'Exchange a Face Dancer',
  isForegone: (game) => hiddenDancers(game).length === 1,
  form(form, game) {
    form.confirm('Exchange');
    return form.one({ name: 'dancer', label: 'Give up', items: hiddenDancers(game) });
  },
  resolve(game, faction, dancer) {
    game.log('TLE-14', '{faction} exchanges a Face Dancer.', { faction });
    redraw(game, [dancer], 'TLE-14');
  },
});

export const faceDancers: Plugin = [
  power.listedFor(TLEILAXU),
  isDealtTraitors.add((_game, dealt, faction) => dealt && faction !== TLEILAXU),
  callsTraitors.add((_game, calls, faction) => calls && faction !== TLEILAXU),
  traitorsKept.add((game) => redraw(game, [], 'TLE-5')),
  mentatActors.add((game) => (hiddenDancers(game).length > 0 ? [TLEILAXU] : undefined)),
  offer({
    kind: 'tleilaxu.exchange',
    rule: 'TLE-14',
    title: 'Exchange a Face Dancer',
    featured: true,
    available: (game, seat) => seat === TLEILAXU && isMentatOpen(game) && !exchanged.isSet(game),
    form(form) {
      form.confirm('Announce the exchange');
      form.note('You choose which one next.');
      return null;
    },
    resolve(game, seat) {
      exchanged.add(game);
      usePower(game, power.by(seat), chooseDancer.ask(seat));
    },
  }),
];
