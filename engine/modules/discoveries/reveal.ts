import type { SpaceId } from '../../../shared/board/index.ts';
import { DISCOVERIES, DISCOVERY_KIND_NAMES, isLocationId } from '../../../shared/discoveries.ts';
import type { FactionId } from '../../../shared/factions.ts';
import { placeName } from '../../../shared/names.ts';
import { defineExcessDiscard } from '../../cards/hand-limit.ts';
import { occupies } from '../../core/occupancy.ts';
import { dealCard } from '../../core/treachery.ts';
import { defineDecision } from '../../kernel/decisions.ts';
import type { Game } from '../../kernel/game.ts';
import { invariants, type Plugin, USUAL } from '../../kernel/hooks.ts';
import { defineStep } from '../../kernel/steps.ts';
import { afterHarvest, collect } from '../../phases/collection.ts';
import { keepOrnithopter } from './ornithopter.ts';
import { discoveryTokens, type FaceDown } from './tokens.ts';

const STASHED_SPICE = 7;
/** After Giedi Prime, and before Grumman (COL-4). */
const STEP = USUAL + 3;

const shed = defineExcessDiscard('discovery.excess', 'DIS-17');

function tokenAt(game: Game, place: SpaceId): FaceDown | undefined {
  return discoveryTokens(game).placed.find((token) => token.place === place);
}

function reveal(game: Game, faction: FactionId, token: FaceDown): void {
  const { face, place } = token;
  const slice = discoveryTokens(game);
  const facts = { faction, place, text: DISCOVERIES[face].name, use: face };
  slice.placed = slice.placed.filter((other) => other !== token);
  game.reveal(null, 'DIS-16', '{faction} reveals the token in {place}: {text}.', facts);
  if (isLocationId(face)) {
    game.state.sites = [...game.state.sites, { id: face, at: place }];
    slice.unentered.push(face);
    game.log('DIS-20', '{place} is a new territory inside {from}.', { place: face, from: place, use: face });
    return;
  }
  slice.spent.push(face);
  if (face === 'ornithopter') keepOrnithopter(game, faction);
  else if (face === 'spice-stash') {
    collect(game, faction, STASHED_SPICE);
    game.log('DIS-18', '{faction} gains {amount} spice from the stash.', { faction, amount: STASHED_SPICE });
  } else {
    game.log('DIS-17', '{faction} draws a treachery card from the stash.', { faction });
    dealCard(game, faction, 'DIS-17');
    game.next(shed.ask(faction));
  }
}

const decide = defineDecision<FaceDown | null, { place: SpaceId }>('discovery.reveal', {
  rule: 'DIS-13',
  title: (_game, { place }) => `Reveal the Discovery token in ${placeName(place)}`,
  form(form, game, _seat, { place }) {
    const token = tokenAt(game, place);
    if (token) form.note(`It is ${DISCOVERIES[token.face].name}. ${DISCOVERIES[token.face].text}`);
    form.confirm('Reveal');
    return form.passes('Leave it hidden') ? null : token;
  },
  resolve(game, faction, token, { place }) {
    if (token) reveal(game, faction, token);
    else game.log('DIS-13', '{faction} leaves the token in {place} hidden.', { faction, place, use: 'hidden' });
  },
});

// A look costs nothing, so it is taken without asking.
const look = defineStep<{ faction: FactionId; place: SpaceId }>('discovery.look', (game, { faction, place }) => {
  const token = tokenAt(game, place);
  if (!token || !occupies(game, faction, game.board.space(place).territory)) return;
  if (!token.seenBy.includes(faction)) token.seenBy.push(faction);
  const template = `{faction} looks at the ${DISCOVERY_KIND_NAMES[token.kind]} token in {place}.`;
  game.log('DIS-13', template, { faction, place, use: 'look' });
  game.reveal([faction], 'DIS-13', 'The token in {place} is {text}.', { place, text: DISCOVERIES[token.face].name });
  game.next(decide.ask(faction, { place }));
});

/** DIS-13, DIS-14, DIS-16 to DIS-18 and DIS-20. */
export const revealing: Plugin = [
  afterHarvest.add((game) => {
    for (const faction of game.order) {
      for (const { place } of discoveryTokens(game).placed) game.next(look({ faction, place }));
    }
  }, STEP),
  invariants.add((game) =>
    decide
      .outstanding(game)
      .every(({ data, seats }) => seats.every((seat) => tokenAt(game, data.place)?.seenBy.includes(seat)))
      ? []
      : ['The Discovery token in question has not been looked at.'],
  ),
];
