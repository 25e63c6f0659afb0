import type { FactionId } from '../../../../shared/factions.ts';
import { countOf } from '../../../../shared/forces.ts';
import { nameOf, placeName } from '../../../../shared/names.ts';
import { sideOf } from '../../../core/alliances.ts';
import { arrived } from '../../../core/arrivals.ts';
import { type Decision, defineDecision } from '../../../kernel/decisions.ts';
import { Guard, type Plugin, refuse } from '../../../kernel/hooks.ts';
import { note, seatNotes } from '../../../kernel/notes.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { MORITANI } from '../sheet.ts';
import { court, courtingRefusal } from './enemy-of-my-enemy.ts';
import { revealTerror, type Target } from './reveal.ts';
import { bringToTop, type PlacedTerror, TERRORS, terrorsIn } from './tokens.ts';

/** May keep the tokens from answering an entry of this many forces. */
export const terrorGuard = new Guard<{ entrant: FactionId; count: number }>();

const choose: Decision<Target & { mayAlly: boolean }> = defineDecision<
  { play: string; token: PlacedTerror } | null,
  Target & { mayAlly: boolean }
>('moritani.terror', {
  rule: 'MOR-6',
  title: (_game, { entrant, place }) => `${nameOf(entrant)} meets a Terror token in ${placeName(place)}`,
  form(form, game, _seat, { entrant, place, mayAlly }) {
    if (form.passes('Leave it hidden')) return null;
    const stack = terrorsIn(game, place).map((token) => ({ id: token.face, token }));
    if (stack.length === 0) return form.onlyPass(refuse('MOR-6', 'The token is no longer there.'));
    // One entry reveals at most one token of a stack (HOM-75).
    const picked =
      stack.length === 1
        ? stack[0]
        : form.one({ name: 'token', label: 'Token', items: stack, text: ({ id }) => TERRORS[id].name });
    if (!picked) return undefined;
    const { token } = picked;
    const { name, text } = TERRORS[token.face];
    form.note(`${name}: ${text}`);
    const play = form.one({
      name: 'play',
      label: 'Your choice',
      items: ['reveal', 'ally'],
      text: (item) => (item === 'reveal' ? `Reveal ${name}` : `Offer ${nameOf(entrant)} an alliance first`),
      refuse(item) {
        if (item === 'reveal') return undefined;
        return mayAlly ? courtingRefusal(game, entrant) : refuse('MOR-19', 'Karama has stopped the alliance.');
      },
    });
    if (play === 'ally') form.note('If the offer is refused, you must reveal the token.');
    form.confirm(play === 'ally' ? 'Offer' : 'Reveal');
    return play ? { play, token } : undefined;
  },
  resolve(game, seat, choice, { entrant, place }) {
    if (choice) bringToTop(game, choice.token);
    if (choice?.play === 'reveal') revealTerror(game, { entrant, place });
    else if (choice) court(game, { entrant, place }, choose.ask(seat, { entrant, place, mayAlly: false }));
    else game.log('MOR-6', '{faction} leaves its Terror token in {place} hidden.', { faction: seat, place });
  },
});

// Judged only when its turn comes, since an earlier reaction may have changed the table (MOR-34).
const offerTerror = defineStep<Target & { count?: number }>(
  'moritani.offer-reveal',
  (game, { entrant, place, count = 1 }) => {
    if (terrorsIn(game, place).length === 0 || sideOf(game, MORITANI).includes(entrant)) return;
    const bar = terrorGuard.check(game, { entrant, count });
    if (bar) game.log(bar.rule, bar.reason);
    else game.next(choose.ask(MORITANI, { entrant, place, mayAlly: true }));
  },
);

export const terrorTrigger: Plugin = [
  arrived.add((game, { faction: entrant, space, entered, group }) => {
    const place = game.board.space(space).territory.id;
    if (entered && terrorsIn(game, place).length > 0) game.next(offerTerror({ entrant, place, count: countOf(group) }));
  }, 4),
  seatNotes.add((game, seat) => {
    const { entrant: faction, place } = (seat === MORITANI && choose.dataOf(game)) || {};
    return faction && [note('table', 'terror-met', 'MOR-6', '{faction} has entered {place}.', { faction, place })];
  }),
];
