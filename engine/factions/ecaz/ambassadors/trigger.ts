import type { TerritoryId } from '../../../../shared/board/index.ts';
import type { FactionId } from '../../../../shared/factions.ts';
import type { Refusal } from '../../../../shared/forms.ts';
import { nameOf } from '../../../../shared/names.ts';
import { sideOf } from '../../../core/alliances.ts';
import { arrived, deployed } from '../../../core/arrivals.ts';
import { forcesIn } from '../../../core/forces.ts';
import { type Decision, defineDecision, isOpen, pauseFor } from '../../../kernel/decisions.ts';
import type { Form } from '../../../kernel/form.ts';
import type { Game } from '../../../kernel/game.ts';
import { invariants, type Plugin } from '../../../kernel/hooks.ts';
import { note, publicNotes } from '../../../kernel/notes.ts';
import { Power, usePower } from '../../../kernel/powers.ts';
import type { Step } from '../../../kernel/state.ts';
import { defineStep, type StepKind } from '../../../kernel/steps.ts';
import { ECAZ } from '../sheet.ts';
import { effectRefusal } from './effect.ts';
import { EFFECTS } from './effects.ts';
import { ambassadorIn, ambassadorName, type Posting, renewSet, retire } from './tokens.ts';

const gift = new Power('ecaz.ambassador-gift', {
  name: "its gift of an Ambassador's effect to its ally",
  rule: 'ECA-13',
  lasts: 'use',
});

interface Entering {
  entrant: FactionId;
  place: TerritoryId;
  /** Set once a gift to the ally has been cancelled or declined. */
  giftFailed?: true;
}

type Visit = Entering & Posting;

/** An effect's choice is wrapped, since null is both a pass and the choice of an effect that asks nothing. */
interface Use {
  choice: unknown;
}

function titleOf({ token, place, entrant }: Visit): string {
  return `the ${ambassadorName(token)} in ${nameOf(place)}, which ${nameOf(entrant)} has entered`;
}

function possibleUsers(game: Game, { giftFailed }: Entering): FactionId[] {
  return giftFailed ? [ECAZ] : sideOf(game, ECAZ);
}

function effectFields(form: Form, game: Game, user: FactionId, { token, entrant }: Visit): Use | undefined {
  const choice = EFFECTS[token].form(form, game, { user, entrant });
  form.confirm('Trigger');
  return choice === undefined ? undefined : { choice };
}

function trigger(game: Game, user: FactionId, { token, place, entrant }: Visit, { choice }: Use): void {
  const facts = { faction: user, other: entrant, text: ambassadorName(token), place, use: token };
  game.log('ECA-14', '{faction} uses the {text} in {place}, as {other} enters.', facts);
  retire(game, token);
  EFFECTS[token].resolve(game, { user, entrant }, choice);
  if (token !== ECAZ) game.next(renewSet);
}

function askEcazAgain({ entrant, place }: Visit): Step {
  return offerAmbassador({ entrant, place, giftFailed: true });
}

// The token stays until the ally accepts, since only the ally knows whether it can pay.
const receive = defineDecision<Use | null, Visit>('ecaz.ambassador-gift', {
  rule: 'ECA-12',
  title: (_game, visit) => `Use ${titleOf(visit)}`,
  form(form, game, user, visit) {
    const effect = EFFECTS[visit.token];
    form.note(effect.text);
    if (form.passes('Decline the gift')) return null;
    const refusal = effectRefusal(game, effect, { user, entrant: visit.entrant });
    return refusal ? form.onlyPass(refusal) : effectFields(form, game, user, visit);
  },
  resolve(game, faction, use, visit) {
    const facts = { faction, text: ambassadorName(visit.token) };
    game.log('ECA-12', `{faction} ${use ? 'accepts' : 'declines'} the effect of the {text} from its ally.`, facts);
    if (use) trigger(game, faction, visit, use);
    else game.next(askEcazAgain(visit));
  },
});

const decide: Decision<Visit> = defineDecision<Use | FactionId | null, Visit>('ecaz.ambassador', {
  rule: 'ECA-11',
  title: (_game, visit) => `Trigger ${titleOf(visit)}`,
  form(form, game, seat, visit) {
    const { token, entrant } = visit;
    const effect = EFFECTS[token];
    form.note(effect.text);
    if (form.passes('Leave it in place')) return null;
    const refusal = (user: FactionId): Refusal | undefined =>
      user === seat ? effectRefusal(game, effect, { user, entrant }) : effect.barred?.(game, { user, entrant });
    const items = possibleUsers(game, visit);
    const own = refusal(seat);
    if (own && items.every(refusal)) return form.onlyPass(own);
    const user =
      items.length === 1
        ? seat
        : form.one({ name: 'user', label: 'Who gets the effect', items, refuse: refusal, preset: seat });
    if (user === seat) return effectFields(form, game, seat, visit);
    form.confirm('Give it to your ally');
    return user;
  },
  resolve(game, seat, choice, visit) {
    const { token, place, entrant } = visit;
    const text = ambassadorName(token);
    if (choice === null) game.log('ECA-11', '{faction} leaves the {text} in {place}.', { faction: seat, text, place });
    else if (typeof choice === 'object') trigger(game, seat, visit, choice);
    else
      usePower(
        game,
        gift.by(seat, { detail: text }),
        receive.ask(choice, { token, place, entrant }),
        askEcazAgain(visit),
      );
  },
});

/** Lets Ecaz answer an entry, judged by the tokens, alliances and forces as they stand when it runs (MOR-34). */
const offerAmbassador: StepKind<Entering> = defineStep('ecaz.offer-ambassador', (game, entering: Entering) => {
  const { entrant, place, giftFailed } = entering;
  const token = ambassadorIn(game, place);
  if (!token || token === entrant || sideOf(game, ECAZ).includes(entrant)) return;
  if (forcesIn(game, game.board.territory(place), entrant).some(({ kind }) => kind === 'advisor')) return;
  if (possibleUsers(game, entering).every((user) => EFFECTS[token].barred?.(game, { user, entrant }))) return;
  game.next(decide.ask(ECAZ, { token, place, entrant, ...(giftFailed && { giftFailed }) }));
});

/** A pause that has been answered lingers while its effect plays out. */
function openVisit(game: Game): Visit | undefined {
  const open = [decide, receive].find((decision) => {
    const pause = pauseFor(game, decision);
    return pause && isOpen(pause);
  });
  return open?.dataOf(game);
}

/** ECA-11 to ECA-13, as step 3 of MOR-33. */
export const ambassadorTrigger: Plugin = [
  gift.listedFor(ECAZ),
  arrived.add((game, { faction: entrant, space, entered }) => {
    if (entered) game.next(offerAmbassador({ entrant, place: game.board.space(space).territory.id }));
  }, 3),
  deployed.add((game, { faction: entrant, territory }) => game.next(offerAmbassador({ entrant, place: territory.id }))),
  publicNotes.add((game) => {
    const visit = openVisit(game);
    if (!visit) return undefined;
    const { entrant: faction, token, place } = visit;
    const facts = { faction, text: ambassadorName(token), place, use: token };
    return [note('table', 'ambassador-met', 'ECA-11', '{faction} meets the {text} in {place}.', facts)];
  }),
  invariants.add((game) => {
    const visit = openVisit(game);
    return visit && ambassadorIn(game, visit.place) !== visit.token ? ['The Ambassador in question is not there.'] : [];
  }),
];
