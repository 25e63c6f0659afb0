import { countOf } from '../../../../shared/forces.ts';
import { sardaukar } from '../../../factions/emperor/sardaukar.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { Mark } from '../../../kernel/marks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { usePower } from '../../../kernel/powers.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { brokenByMarks, isPlanning } from '../../../phases/battle/commitments.ts';
import { fightersOf } from '../../../phases/battle/state.ts';
import { type StandIn, standIns } from '../../../phases/battle/strength.ts';
import { isAtRest, nexusOffer } from '../play.ts';

const DISGUISE: StandIn = { kind: 'ordinary', as: 'sardaukar', most: 5 };
const WORDS = 'In this battle {count} of the forces of {faction} count as Sardaukar.';

const disguised = new Mark('forces-as-sardaukar', 'battle');

export function fieldsSardaukar(game: Game): boolean {
  return fightersOf(game, EMPEROR).some(({ kind }) => kind === DISGUISE.as);
}

function countDisguised(game: Game): number {
  return Math.min(DISGUISE.most, countOf(fightersOf(game, EMPEROR)));
}

const disguise = plainStep('nexus.emperor-cunning', (game) => {
  disguised.add(game);
  game.log('NXE-20', WORDS, { faction: EMPEROR, count: countDisguised(game) });
});

const foil = plainStep('nexus.emperor-cunning-foiled', (game) =>
  game.log('NEX-10', 'The Cunning of {faction} falls with the strength of its Sardaukar.', { faction: EMPEROR }),
);

/** NXE-19 to NXE-21. */
export const emperorCunning: Plugin = [
  nexusOffer(
    { card: EMPEROR, role: 'cunning' },
    {
      kind: 'nexus.emperor-cunning',
      rule: 'NXE-19',
      title: `${DISGUISE.most} forces count as Sardaukar`,
      featured: true,
      available: (game, seat) => isPlanning(game, seat) && isAtRest(game) && !fieldsSardaukar(game),
      barred: (game, seat) => brokenByMarks(game, seat, (trial) => disguised.add(trial)),
      form(form, game) {
        form.confirm('Play');
        form.note(`Forces that will count as Sardaukar in this battle: ${countDisguised(game)}.`);
        form.note('A Karama against Sardaukar cancels this, and the card stays spent.');
        return null;
      },
      resolve: (game, seat) => usePower(game, sardaukar.power.by(seat, { detail: 'by Cunning' }), disguise, foil),
    },
  ),
  standIns.add((game, faction) =>
    faction === EMPEROR && disguised.isSet(game) && !sardaukar.power.isCancelled(game) ? [DISGUISE] : undefined,
  ),
  publicNotes.add((game) =>
    standIns.gather(game, EMPEROR).length > 0
      ? [note('battle', 'emperor-cunning', 'NXE-19', WORDS, { faction: EMPEROR, count: countDisguised(game) })]
      : undefined,
  ),
];
