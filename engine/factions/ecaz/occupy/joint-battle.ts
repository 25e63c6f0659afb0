import type { FactionId } from '../../../../shared/factions.ts';
import { countOf } from '../../../../shared/forces.ts';
import { nameOf, plural } from '../../../../shared/names.ts';
import type { Note } from '../../../../shared/view.ts';
import { loseForces } from '../../../core/losses.ts';
import { halve } from '../../../core/spice.ts';
import { defineDecision } from '../../../kernel/decisions.ts';
import type { Game } from '../../../kernel/game.ts';
import { EARLY, invariants, type Plugin, Query } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import { plainStep } from '../../../kernel/steps.ts';
import { savedFromShare } from '../../../phases/battle/casualties.ts';
import { battlesDue } from '../../../phases/battle/due.ts';
import { beforePlans, casualtiesTaken } from '../../../phases/battle/phase.ts';
import { planNotes } from '../../../phases/battle/plan-rules.ts';
import {
  battlefield,
  currentBattle,
  dialedFaction,
  fightersOf,
  findSide,
  isSoleCaller,
  membersOf,
  opponentOf,
  ownOrAllySide,
  rankSides,
  type Side,
  sidesOf,
  sideWith,
  winningSide,
} from '../../../phases/battle/state.ts';
import { ECAZ } from '../sheet.ts';

const power = new Power('ecaz.occupy', {
  name: 'Occupy, to fight as one with its ally',
  rule: 'ECA-35',
  lasts: 'battle',
});

/** Who names the lead against this enemy. It starts as Ecaz. */
export const leadNamer = new Query<{ faction: FactionId; rule: string }, FactionId>();

function fixedShare(game: Game): number {
  return halve(countOf(fightersOf(game, ECAZ)));
}

function noteOn(side: Side, other: FactionId): Note {
  const { faction, share } = side;
  if (!share)
    return note('battle', 'joint-battle', 'ECA-28', '{faction} leads, with {other} beside it.', { faction, other });
  const whose = nameOf(dialedFaction(side));
  const template = `{faction} leads, with {other} beside it. The dial is a fixed {count} for Ecaz, plus forces of ${whose}.`;
  return note('battle', 'joint-battle', 'ECA-29', template, { faction, other, count: share.count });
}

const joinForces = plainStep('ecaz.join-forces', (game) => {
  const side = sideWith(game, ECAZ);
  if (!side) return;
  const count = fixedShare(game);
  side.share = { faction: ECAZ, count };
  game.log('ECA-29', '{faction} adds a fixed {count} to the forces of {other} that are dialed.', {
    faction: ECAZ,
    other: dialedFaction(side),
    count,
  });
});

const standApart = plainStep('ecaz.stand-apart', (game) => {
  const { faction, partner: other } = sideWith(game, ECAZ) ?? {};
  game.log('ECA-35', '{faction} dials only its own forces. Those of {other} still fall in a defeat.', {
    faction,
    other,
  });
});

const nameLead = defineDecision<FactionId, { ally: FactionId }>('ecaz.lead', {
  rule: 'ECA-28',
  title: (game) => `Name the lead of the joint battle in ${battlefield(game).name}`,
  form(form, game, _seat, { ally }) {
    form.confirm('Name the lead');
    form.note('The lead plays its own leader and cards, pays any support and takes the rewards.');
    form.note(`Either way the dial is a fixed ${fixedShare(game)} for Ecaz, plus forces of ${nameOf(ally)}.`);
    return form.one<FactionId>({ name: 'lead', label: 'Lead', items: [ECAZ, ally] });
  },
  resolve(game, _seat, lead, { ally }) {
    const side = ownOrAllySide(game, ECAZ);
    if (!side) return;
    side.faction = lead;
    side.partner = lead === ECAZ ? ally : ECAZ;
    rankSides(game);
    game.log('ECA-28', '{faction} leads the joint battle, with {other} beside it.', {
      faction: lead,
      other: side.partner,
    });
    usePower(game, power.by(ECAZ), joinForces, standApart);
  },
});

function meets(game: Game, faction: FactionId, enemy: FactionId): boolean {
  const { territory } = currentBattle(game);
  return battlesDue(game, faction).some((due) => due.territory === territory && due.opponent === enemy);
}

function isSound(game: Game, side: Side): boolean {
  const { faction, partner, share } = side;
  if (!partner) return !share;
  return (
    membersOf(side).includes(ECAZ) && partner !== faction && game.isSeated(partner) && (share?.faction ?? ECAZ) === ECAZ
  );
}

export const jointBattle: Plugin = [
  power.listedFor(ECAZ),
  beforePlans.add((game) => {
    const ally = game.allyOf(ECAZ);
    const side = ownOrAllySide(game, ECAZ);
    // The allies share no Homeworld, so there each fights alone (ECA-24).
    if (!ally || !side || battlefield(game).terrain === 'world') return;
    const enemy = opponentOf(game, side).faction;
    if (!meets(game, ECAZ, enemy) || !meets(game, ally, enemy)) return;
    const { faction, rule } = leadNamer.ask(game, { faction: ECAZ, rule: 'ECA-28' }, enemy);
    if (faction !== ECAZ) game.log(rule, '{faction} names the lead in place of {other}.', { faction, other: ECAZ });
    game.next(nameLead.ask(faction, { ally }));
  }, 2),
  planNotes.add((game, { faction }) => {
    const side = findSide(game, faction);
    if (!side?.share) return undefined;
    const { count } = side.share;
    return [
      `Your dial includes the fixed share of Ecaz: ${plural(count, 'force')}, needing no spice and lost in a win. The rest is forces of ${nameOf(dialedFaction(side))}.`,
    ];
  }),
  casualtiesTaken.add((game) => {
    const winner = winningSide(game);
    if (!winner?.share || isSoleCaller(game, winner)) return;
    const place = currentBattle(game).territory;
    const stacks = fightersOf(game, ECAZ);
    const count = winner.share.count - savedFromShare.count(game);
    loseForces(game, ECAZ, { stacks, count, place, cause: 'battle', rule: 'ECA-32' });
  }, EARLY),
  publicNotes.add((game) => sidesOf(game).flatMap((side) => (side.partner ? [noteOn(side, side.partner)] : []))),
  invariants.add((game) =>
    sidesOf(game).every((side) => isSound(game, side)) ? [] : ['A joint battle is not that of Ecaz and another.'],
  ),
];
