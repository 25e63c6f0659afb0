import type { TerritoryId } from '../../../shared/board/index.ts';
import { territoriesOf } from '../../core/forces.ts';
import { isFullFor } from '../../core/occupancy.ts';
import { hasCards } from '../../core/treachery.ts';
import { flip, kindIn } from '../../factions/bene-gesserit/advisors.ts';
import { bind, commandFields, logCommand, voiceCommands } from '../../factions/bene-gesserit/command.ts';
import { BENE_GESSERIT } from '../../factions/bene-gesserit/sheet.ts';
import { voicePower } from '../../factions/bene-gesserit/voice.ts';
import { isAsking } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import type { Plugin } from '../../kernel/hooks.ts';
import { defineMoment, topics, windowFor } from '../../kernel/windows.ts';
import { ifAbsent, ifSeated, joinKits, type Kit } from '../../kit.ts';
import { beforePlans } from '../../phases/battle/phase.ts';
import { findSide, opponentOf } from '../../phases/battle/state.ts';
import { MOVE } from '../../phases/shipment/move.ts';
import { SHIP } from '../../phases/shipment/ship.ts';
import { betrayalOf } from './betrayed-power.ts';
import { nexusOffer, nexusReaction } from './play.ts';

/** Neither the storm nor an arrival in this turn holds them back (NEX-20). */
function flippable(game: Game): TerritoryId[] {
  return territoriesOf(game, BENE_GESSERIT)
    .filter((territory) => kindIn(game, territory) === 'advisor' && !isFullFor(game, BENE_GESSERIT, territory))
    .map(({ id }) => id);
}

const cunning: Plugin = [
  nexusOffer<TerritoryId[]>(
    { card: BENE_GESSERIT, role: 'cunning' },
    {
      kind: 'nexus.take-up-arms',
      rule: 'NEX-19',
      title: 'turn advisors into fighters',
      featured: true,
      available: (game, seat) => [SHIP, MOVE].some((turn) => isAsking(game, turn, seat)) && flippable(game).length > 0,
      form(form, game) {
        form.confirm('Become fighters');
        const items = flippable(game);
        return form.some({ name: 'territories', label: 'Where', items }, 1, items.length);
      },
      resolve(game, _seat, places) {
        for (const place of places) flip(game, game.board.territory(place), 'ordinary', 'NEX-19');
      },
    },
  ),
];

const TOPIC = 'nexus-voice';
const TITLE = 'A combatant may borrow the Voice with a Nexus card';
const voiceDue = defineMoment(TOPIC, { title: () => TITLE });

const secretAlly: Plugin = [
  topics.add({ topic: TOPIC, title: TITLE, faction: null }),
  beforePlans.add((game) => game.next(windowFor(voiceDue())), 6),
  nexusReaction(
    voiceDue,
    { card: BENE_GESSERIT, role: 'secret-ally' },
    {
      id: 'nexus.voice',
      rule: 'NEX-21',
      label: () => 'use the Voice',
      asks: (game, faction) =>
        findSide(game, faction) !== undefined && hasCards(game, opponentOf(game, { faction }).faction),
      form: (form, game, faction) => commandFields(form, game, opponentOf(game, { faction }).faction),
      resolve(game, faction, command) {
        logCommand(game, faction, command, 'NEX-21');
        game.next(bind(command));
      },
    },
  ),
];

/** NEX-18 to NEX-21. */
export const beneGesseritCard: Kit = joinKits(
  ifSeated(BENE_GESSERIT, { always: [[betrayalOf(BENE_GESSERIT, voicePower, 'NEX-18')]], advanced: [cunning] }),
  ifAbsent(BENE_GESSERIT, { always: [voiceCommands, secretAlly] }),
);
