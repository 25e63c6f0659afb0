import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { LAST_TURN } from '../../../shared/phases.ts';
import { boundFields, meets, pickField, subjects } from '../../cards/truthtrance/subjects.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Secret } from '../../kernel/secrets.ts';
import { defineSlice, type Slice } from '../../kernel/slices.ts';
import type { Slices } from '../../kernel/state.ts';
import { gameEnds, strongholdVictory } from '../../phases/mentat.ts';
import { beforeDealing } from '../../phases/setup.ts';
import { BENE_GESSERIT } from './sheet.ts';

interface Prediction {
  faction: FactionId;
  turn: number;
}

declare module '../../kernel/state.ts' {
  interface Slices {
    prediction: { made: Prediction | null };
  }
}

const secret = new Secret('prediction', ({ game, viewer, chance }) => {
  if (viewer === BENE_GESSERIT || !foretold(game).made) return;
  const faction = chance.pick(game.order.filter((id) => id !== BENE_GESSERIT));
  foretold(game).made = { faction, turn: chance.between(1, LAST_TURN) };
});

export const foretold: Slice<Slices['prediction']> = defineSlice('prediction', () => ({ made: null }), {
  made: secret,
});
const WORDS = 'The Bene Gesserit prediction: {faction} wins on turn {count}.';

const predict = defineDecision<Prediction>('bene-gesserit.predict', {
  rule: 'BEN-2',
  title: 'Predict the winner',
  form(form, game, seat) {
    form.confirm('Predict');
    form.note('If that faction wins on that turn, you win alone instead.');
    const faction = form.one({ name: 'faction', label: 'Faction', items: game.order.filter((id) => id !== seat) });
    const turn = form.number({ name: 'turn', label: 'Turn', min: 1, max: LAST_TURN });
    return faction && turn ? { faction, turn } : undefined;
  },
  resolve(game, seat, made) {
    foretold(game).made = made;
    game.tell([seat], 'BEN-2', WORDS, { faction: made.faction, count: made.turn });
  },
});

export const prediction: Plugin = [
  foretold.handler,
  beforeDealing.add((game) => game.next(predict.ask(BENE_GESSERIT))),
  strongholdVictory.add((game, result) => {
    const { made } = foretold(game);
    if (made?.turn !== game.state.turn || !result.winners.includes(made.faction)) return result;
    return { winners: [BENE_GESSERIT], rule: 'BEN-3', how: 'by foretelling the winner' };
  }),
  gameEnds.add((game) => {
    const { made } = foretold(game);
    if (made) game.reveal(null, 'BEN-2', WORDS, { faction: made.faction, count: made.turn });
  }),
  seatNotes.add((game, seat) => {
    const { made } = foretold(game);
    if (!made || seat !== BENE_GESSERIT) return undefined;
    return [note('table', 'prediction', 'BEN-2', WORDS, { faction: made.faction, count: made.turn })];
  }),
  subjects.add({
    id: 'predicted-faction',
    label: 'The faction it predicted',
    available: (_game, target) => target === BENE_GESSERIT,
    fields(asking) {
      const others = asking.game.order.filter((id) => id !== BENE_GESSERIT);
      const pick = pickField(
        asking,
        'Faction',
        others.map((id) => ({ id, text: nameOf(id) })),
      );
      return pick && { value: pick.id, text: `you predicted ${pick.text}` };
    },
    fact: (game, _target, { value }) => foretold(game).made?.faction === value,
  }),
  subjects.add({
    id: 'predicted-turn',
    label: 'The turn it predicted',
    available: (_game, target) => target === BENE_GESSERIT,
    fields(asking) {
      const bound = boundFields(asking, LAST_TURN);
      return bound && { bound, text: `the turn you predicted is ${bound.compare} ${bound.count}` };
    },
    fact: (game, _target, { bound }) => meets(foretold(game).made?.turn ?? 0, bound),
  }),
];
