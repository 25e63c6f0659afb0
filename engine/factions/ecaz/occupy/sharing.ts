import type { Territory } from '../../../../shared/board/index.ts';
import { allianceEnded } from '../../../core/alliances.ts';
import { arrived } from '../../../core/arrivals.ts';
import { forcesIn, forcesMoved } from '../../../core/forces.ts';
import { mayBeCrowded, occupantsOf, sharesWithAlly } from '../../../core/occupancy.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { ECAZ } from '../sheet.ts';

/** Marks a stronghold or location where the end of an alliance has left three factions (ECA-27). */
const crowded = new Mark('ecaz-crowded', 'game');

/** Whether Ecaz and its ally both occupy a territory, which advisors do not (ECA-26). */
export function isShared(game: Game, territory: Territory): boolean {
  const ally = game.allyOf(ECAZ);
  const occupants = occupantsOf(game, territory);
  return ally !== null && occupants.includes(ECAZ) && occupants.includes(ally);
}

function holdsThree(game: Game, stronghold: Territory): boolean {
  return occupantsOf(game, stronghold).length === 3;
}

export const sharing: Plugin = [
  sharesWithAlly.add((game, shares, faction) => {
    const ally = game.allyOf(faction);
    return shares || ally === ECAZ || (faction === ECAZ && ally !== null);
  }),
  arrived.add((game, { faction, space, entered, joined }) => {
    const other = game.allyOf(faction);
    if (!other || !entered || joined || ![faction, other].includes(ECAZ)) return;
    const { territory } = game.board.space(space);
    if (territory.terrain !== 'polar' && forcesIn(game, territory, other).length > 0)
      game.log('ECA-24', '{faction} joins its ally {other} in {place}.', { faction, other, place: territory.id });
  }, 0),
  allianceEnded.add((game, side) => {
    if (!side.includes(ECAZ)) return;
    for (const stronghold of game.board.enclosures) if (holdsThree(game, stronghold)) crowded.add(game, stronghold.id);
  }),
  forcesMoved.add((game) => {
    for (const stronghold of game.board.enclosures) {
      if (crowded.isSet(game, stronghold.id) && occupantsOf(game, stronghold).length < 3)
        crowded.clear(game, stronghold.id);
    }
  }),
  mayBeCrowded.add(
    (game, may, stronghold) => may || (crowded.isSet(game, stronghold.id) && holdsThree(game, stronghold)),
  ),
  publicNotes.add((game) => {
    const other = game.allyOf(ECAZ);
    const template = '{faction} and {other} may share territories, and fight there as one.';
    return other ? [note('faction', 'occupy', 'ECA-24', template, { faction: ECAZ, other })] : undefined;
  }),
];
