import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf } from '../../../../shared/names.ts';
import { allianceRefusal, formAlliance } from '../../../core/alliances.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { refuse } from '../../../kernel/hooks.ts';
import { dukeRefusal, giveDuke } from '../../duke/disc.ts';
import { ECAZ } from '../sheet.ts';
import type { Effect } from './effect.ts';

type Option = 'duke' | 'alliance';

function proposalRefusal(game: Game, entrant: FactionId): Refusal | undefined {
  return game.allyOf(ECAZ) || game.allyOf(entrant)
    ? refuse('ECA-17', 'Both Ecaz and the entrant must be unallied.')
    : allianceRefusal(game, ECAZ, entrant);
}

const lend = defineDecision<boolean, { ally: FactionId }>('ecaz.lend-duke', {
  rule: 'ECA-17',
  title: (_game, { ally }) => `Lend Duke Vidal to ${nameOf(ally)} for this turn`,
  form(form, game) {
    if (form.passes('Do not lend him')) return false;
    const refusal = dukeRefusal(game);
    if (refusal) return form.onlyPass(refusal);
    form.confirm('Lend the Duke');
    form.note('He is set aside after one battle, or when the turn ends.');
    return true;
  },
  resolve(game, _seat, lends, { ally }) {
    if (lends) giveDuke(game, ally, { rule: 'DUK-3', endsWithTurn: true });
  },
});

const reply = defineDecision<boolean>('ecaz.alliance', {
  rule: 'ECA-17',
  title: 'Answer the alliance that Ecaz proposes',
  form(form) {
    form.confirm('Become allies');
    return !form.passes('Refuse');
  },
  resolve(game, faction, accepts) {
    if (!accepts) {
      game.log('ECA-17', '{faction} refuses the alliance.', { faction });
      return;
    }
    formAlliance(game, ECAZ, faction, 'ECA-17');
    if (!dukeRefusal(game)) game.next(lend.ask(ECAZ, { ally: faction }));
  },
});

/** The Ecaz Ambassador (DUK-2, ECA-17). */
export const courtship: Effect<Option> = {
  text: 'Take Duke Vidal for one battle, or propose an alliance to the entrant if neither of you has an ally.',
  barred: (game, { entrant }) =>
    dukeRefusal(game) &&
    proposalRefusal(game, entrant) &&
    refuse('ECA-21', 'Neither the Duke nor an alliance is open.'),
  form: (form, game, { entrant }) =>
    form.one<Option>({
      name: 'option',
      label: 'Effect',
      items: ['duke', 'alliance'],
      text: (option) => (option === 'duke' ? 'Take Duke Vidal' : `Propose an alliance to ${nameOf(entrant)}`),
      refuse: (option) => (option === 'duke' ? dukeRefusal(game) : proposalRefusal(game, entrant)),
    }),
  resolve(game, { user, entrant }, option) {
    if (option === 'duke') {
      giveDuke(game, user, { rule: user === ECAZ ? 'DUK-2' : 'DUK-3', endsWithTurn: false });
      return;
    }
    game.log('ECA-17', '{faction} proposes an alliance to {other}.', { faction: ECAZ, other: entrant });
    game.next(reply.ask(entrant));
  },
};
