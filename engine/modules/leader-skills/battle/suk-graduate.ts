import type { FactionId } from '../../../../shared/factions.ts';
import { countOf, RESERVES, type Stack, starredFirst, troopsOf } from '../../../../shared/forces.ts';
import { forcesLost, merged, transferForces } from '../../../core/forces.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import type { Plugin } from '../../../kernel/hooks.ts';
import { lossesChosen, savedFromShare } from '../../../phases/battle/casualties.ts';
import { currentBattle, fightersOf, sideFor, winningSide } from '../../../phases/battle/state.ts';
import { hasBattleEffect, hasPassive } from '../effects.ts';

const SKILL = 'suk-graduate';
const MOST_SAVED = 3;

interface Rescue {
  staying: Stack[];
  returning: Stack[];
}

/** The forces that the holder's own losses come from, and how many those are. An ally's are not its to save (SKL-12). */
function ownLosses(game: Game, faction: FactionId): { stacks: Stack[]; count: number } {
  const { share } = sideFor(game, faction);
  if (share?.faction === faction) return { stacks: fightersOf(game, faction), count: share.count };
  const stacks = starredFirst(currentBattle(game).casualties.filter((stack) => stack.faction === faction));
  return { stacks, count: countOf(stacks) };
}

function less(stacks: readonly Stack[], taken: readonly Stack[]): Stack[] {
  return stacks.flatMap((stack) => {
    const count =
      stack.count - countOf(taken.filter(({ place, kind }) => place === stack.place && kind === stack.kind));
    return count > 0 ? [{ ...stack, count }] : [];
  });
}

function save(game: Game, faction: FactionId, { staying, returning }: Rescue, rule: string): void {
  const battle = currentBattle(game);
  const group = merged([...staying, ...returning]);
  if (sideFor(game, faction).share?.faction === faction) savedFromShare.add(game, undefined, countOf(group));
  else battle.casualties = less(battle.casualties, group);
  const tell = (stacks: Stack[], fate: string): void => {
    const facts = { faction, forces: troopsOf(stacks), place: battle.territory };
    if (stacks.length > 0) game.log(rule, `By its Suk Graduate, {faction} saves {forces} ${fate}.`, facts);
  };
  tell(staying, 'to stay in {place}');
  tell(returning, 'for its reserves');
  transferForces(game, returning, RESERVES);
  // They still count as lost in battle (SKL-48).
  forcesLost.fire(game, { group, cause: 'battle' });
}

const saveOne = defineDecision<Stack[]>('skills.suk-save-one', {
  rule: 'SKL-46',
  title: 'Suk Graduate: send 1 lost force to reserves',
  isForegone: (game, seat) => ownLosses(game, seat).stacks.length === 1,
  form(form, game, seat) {
    form.confirm('Save');
    const { stacks } = ownLosses(game, seat);
    return form.forces({ name: 'returning', label: 'To reserves', stacks, min: 1, max: 1, preset: 1 });
  },
  resolve: (game, faction, returning) => save(game, faction, { staying: [], returning }, 'SKL-46'),
});

const saveSome = defineDecision<Rescue | null>('skills.suk-save', {
  rule: 'SKL-47',
  title: `Suk Graduate: save up to ${MOST_SAVED} lost forces`,
  form(form, game, seat) {
    if (form.passes('Save none')) return null;
    form.confirm('Save');
    const { stacks, count } = ownLosses(game, seat);
    const staying = form.forces({
      name: 'staying',
      label: 'Stays in the territory',
      stacks,
      min: 1,
      max: 1,
      preset: 1,
    });
    const max = Math.min(MOST_SAVED, count) - 1;
    if (!staying || max === 0) return staying && { staying, returning: [] };
    const returning = form.forces({
      name: 'returning',
      label: 'To reserves',
      stacks: less(stacks, staying),
      min: 0,
      max,
      preset: max,
    });
    return returning && { staying, returning };
  },
  resolve(game, faction, rescue) {
    if (rescue) save(game, faction, rescue, 'SKL-47');
  },
});

/** SKL-46 to SKL-48. */
export const sukGraduate: Plugin = [
  lossesChosen.add((game) => {
    const winner = winningSide(game);
    if (!winner || ownLosses(game, winner.faction).count === 0) return;
    const { faction } = winner;
    if (hasBattleEffect(game, winner, SKILL)) game.next(saveSome.ask(faction));
    else if (hasPassive(game, faction, SKILL)) game.next(saveOne.ask(faction));
  }),
];
