import type { FactionId } from '../../../shared/factions.ts';
import { nameOf } from '../../../shared/names.ts';
import { hasCards } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import { Guard, type Plugin } from '../../kernel/hooks.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { beforePlans } from '../../phases/battle/phase.ts';
import { opponentOf, ownOrAllySide } from '../../phases/battle/state.ts';
import { bind, type Command, commandFields, logCommand, voiceCommands, wordsOf } from './command.ts';
import { BENE_GESSERIT } from './sheet.ts';

export const voicePower = new Power('bene-gesserit.voice', { name: 'the Voice', rule: 'BEN-5', lasts: 'use' });

/** May put a combatant beyond the Voice, on public facts. The reason completes "…, since". */
export const voiceGuard = new Guard<FactionId>();

const speak = defineDecision<Command | null, { target: FactionId }>('voice.command', {
  rule: 'BEN-5',
  title: (_game, { target }) => `The Voice against ${nameOf(target)}`,
  form: (form, game, _seat, { target }) => (form.passes('Stay silent') ? null : commandFields(form, game, target)),
  resolve(game, faction, command) {
    if (!command) return;
    const rule = game.allyOf(faction) === opponentOf(game, { faction: command.target }).faction ? 'BEN-8' : 'BEN-5';
    logCommand(game, faction, command, rule);
    usePower(game, voicePower.by(faction, { detail: wordsOf(command) }), bind(command));
  },
});

const offerVoice = plainStep('voice.offer', (game) => {
  const side = ownOrAllySide(game, BENE_GESSERIT);
  const target = side && opponentOf(game, side).faction;
  if (!target || !hasCards(game, target)) return;
  const bar = voiceGuard.check(game, target);
  if (bar)
    game.log(bar.rule, 'The Voice cannot be used on {faction}, since {text}.', { faction: target, text: bar.reason });
  else game.next(speak.ask(BENE_GESSERIT, { target }));
});

export const voice: Plugin = [
  voicePower.listedFor(BENE_GESSERIT),
  beforePlans.add((game) => game.next(offerVoice), 6),
  ...voiceCommands,
];
