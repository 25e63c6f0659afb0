import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf, placeName } from '../../../../shared/names.ts';
import { allianceEnded, allianceRefusal, endAlliance, formAlliance, sideOf } from '../../../core/alliances.ts';
import { holdsAlly, mayLinger } from '../../../core/arrivals.ts';
import { territoriesOf } from '../../../core/forces.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { type Plugin, refuse } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import type { Step } from '../../../kernel/state.ts';
import { MORITANI } from '../sheet.ts';
import { revealTerror, type Target } from './reveal.ts';
import { liftTerror, returnToSupply, terrorsIn } from './tokens.ts';

const power = new Power('moritani.enemy-of-my-enemy', {
  name: 'its offer of an alliance',
  rule: 'MOR-19',
  lasts: 'use',
});

/** Marks the territories that the partners shared as their alliance was made this way, this turn (MOR-21). */
const spared = new Mark('enemy-of-my-enemy', 'turn');

export function courtingRefusal(game: Game, entrant: FactionId): Refusal | undefined {
  return (
    allianceRefusal(game, MORITANI, entrant) ??
    (entrant === 'ecaz' ? refuse('MOR-17', 'Moritani makes no such offer to Ecaz.') : undefined)
  );
}

function ally(game: Game, { entrant, place }: Target): void {
  const [token] = terrorsIn(game, place);
  if (token) returnToSupply(game, liftTerror(game, token));
  for (const faction of [MORITANI, entrant] as const) if (game.allyOf(faction)) endAlliance(game, faction, 'MOR-18');
  formAlliance(game, MORITANI, entrant, 'MOR-18');
  for (const territory of territoriesOf(game, entrant))
    if (holdsAlly(game, entrant, territory)) spared.add(game, territory.id);
}

const answer = defineDecision<boolean, Target>('moritani.alliance', {
  rule: 'MOR-18',
  title: (_game, { place }) => `Ally with Moritani, or face the Terror in ${placeName(place)}`,
  form(form, game, seat) {
    form.confirm('Ally with Moritani');
    const ally = game.allyOf(seat);
    if (ally) form.note(`Accepting ends your alliance with ${nameOf(ally)}.`);
    return !form.passes('Refuse');
  },
  resolve(game, faction, accepts, target) {
    if (accepts) ally(game, target);
    else {
      game.log('MOR-18', '{faction} refuses the alliance.', { faction });
      revealTerror(game, target);
    }
  },
});

/** Offers the entrant an alliance. If that is cancelled, `otherwise` runs. */
export function court(game: Game, { entrant, place }: Target, otherwise: Step): void {
  game.log('MOR-17', '{faction} offers {other} an alliance.', { faction: MORITANI, other: entrant });
  usePower(
    game,
    power.by(MORITANI, { detail: `to ${nameOf(entrant)}` }),
    answer.ask(entrant, { entrant, place }),
    otherwise,
  );
}

/** MOR-17 to MOR-21. */
export const enemyOfMyEnemy: Plugin = [
  power.listedFor(MORITANI),
  mayLinger.add(
    (game, may, { faction, territory }) =>
      may || (spared.isSet(game, territory.id) && sideOf(game, MORITANI).includes(faction)),
  ),
  allianceEnded.add((game, side) => {
    if (side.includes(MORITANI)) for (const { id } of game.board.territories) spared.clear(game, id);
  }),
];
