import { SPICE_BLOWS } from '../../../shared/board/index.ts';
import type { FactionId } from '../../../shared/factions.ts';
import type { Note } from '../../../shared/view.ts';
import { foresight, subjects } from '../../cards/truthtrance/subjects.ts';
import type { Game } from '../../kernel/game.ts';
import { Guard, type Plugin } from '../../kernel/hooks.ts';
import { note, seatNotes } from '../../kernel/notes.ts';
import { Power, usePower } from '../../kernel/powers.ts';
import { plainStep } from '../../kernel/steps.ts';
import { beforeShipments } from '../../phases/shipment/phase.ts';
import {
  allSpiceCards,
  findExtra,
  SHAI_HULUD,
  type SpiceCard,
  spiceCardName,
  spiceDeck,
  topCardSeen,
  topSpiceCard,
} from '../../phases/spice-deck.ts';
import { ATREIDES } from './sheet.ts';

const power = new Power('atreides.spice-look', {
  name: 'its look at the next spice card',
  rule: 'ATR-4',
  lasts: 'use',
});

export const spiceLookBan = new Guard();

function seenCard(game: Game, seat: FactionId): SpiceCard | undefined {
  return topCardSeen.isSet(game, seat) ? spiceDeck(game).cards.at(-1) : undefined;
}

function noteOn(game: Game, card: SpiceCard): Note {
  const extra = findExtra(game, card);
  if (extra) {
    const facts = { place: extra.space, amount: SPICE_BLOWS[extra.space], text: extra.more };
    return note('table', 'next-blow', 'ATR-4', 'The next spice card is {place}, {amount} spice, {text}.', facts);
  }
  if (!(card in SPICE_BLOWS)) {
    return note(
      'table',
      card === SHAI_HULUD ? 'next-worm' : 'next-special',
      'ATR-4',
      `The next spice card is ${spiceCardName(game, card)}.`,
    );
  }
  const facts = { place: card, amount: SPICE_BLOWS[card] };
  return note('table', 'next-blow', 'ATR-4', 'The next spice card is {place}, {amount} spice.', facts);
}

const look = plainStep('atreides.spice-look', (game) => {
  const { rule, template, facts } = noteOn(game, topSpiceCard(game));
  topCardSeen.add(game, ATREIDES);
  game.reveal([ATREIDES], rule, template, facts);
});

export const spiceLook: Plugin = [
  power.listedFor(ATREIDES),

  beforeShipments.add((game) => {
    const ban = spiceLookBan.check(game);
    if (ban) game.log(ban.rule, ban.reason);
    else usePower(game, power.by(ATREIDES), look);
  }),

  seatNotes.add((game, seat) => {
    const card = seenCard(game, seat);
    return card ? [noteOn(game, card)] : undefined;
  }),
  subjects.add(
    foresight(
      'spice-card',
      'next spice card',
      (game) => [...new Set(allSpiceCards(game))].map((id) => ({ id, text: spiceCardName(game, id) })),
      seenCard,
    ),
  ),
];
