import { nameOf, placeName } from '../../../../shared/names.ts';
import { sideOf } from '../../../core/alliances.ts';
import { arrived } from '../../../core/arrivals.ts';
import { type Decision, defineDecision } from '../../../kernel/decisions.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { note, seatNotes } from '../../../kernel/notes.ts';
import { defineStep } from '../../../kernel/steps.ts';
import { MORITANI } from '../sheet.ts';
import { court, courtingRefusal } from './enemy-of-my-enemy.ts';
import { revealTerror, type Target } from './reveal.ts';
import { TERRORS, terrorsIn } from './tokens.ts';

const choose: Decision<Target & { mayAlly: boolean }> = defineDecision<string | null, Target & { mayAlly: boolean }>(
  'moritani.terror',
  {
    rule: 'MOR-6',
    title: (_game, { entrant, place }) => `${nameOf(entrant)} meets a Terror token in ${placeName(place)}`,
    form(form, game, _seat, { entrant, place, mayAlly }) {
      if (form.passes('Leave it hidden')) return null;
      const [token] = terrorsIn(game, place);
      if (!token) return form.onlyPass(refuse('MOR-6', 'The token is no longer there.'));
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
      return play;
    },
    resolve(game, seat, play, { entrant, place }) {
      if (play === 'reveal') revealTerror(game, { entrant, place });
      else if (play) court(game, { entrant, place }, choose.ask(seat, { entrant, place, mayAlly: false }));
      else game.log('MOR-6', '{faction} leaves its Terror token in {place} hidden.', { faction: seat, place });
    },
  },
);

// Judged only when its turn comes, since an earlier reaction may have changed the table (MOR-34).
const offerTerror = defineStep<Target>('moritani.offer-reveal', (game, { entrant, place }) => {
  if (terrorsIn(game, place).length === 0 || sideOf(game, MORITANI).includes(entrant)) return;
  game.next(choose.ask(MORITANI, { entrant, place, mayAlly: true }));
});

export const terrorTrigger: Plugin = [
  arrived.add((game, { faction: entrant, space, entered }) => {
    const place = game.board.space(space).territory.id;
    if (entered && terrorsIn(game, place).length > 0) game.next(offerTerror({ entrant, place }));
  }, 4),
  seatNotes.add((game, seat) => {
    const { entrant: faction, place } = (seat === MORITANI && choose.dataOf(game)) || {};
    return faction && [note('table', 'terror-met', 'MOR-6', '{faction} has entered {place}.', { faction, place })];
  }),
];
