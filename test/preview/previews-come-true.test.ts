import { expect, test } from 'vitest';
import { eventsFor } from '../../src/battle/core/event';
import { isLooseHorse, pieceById } from '../../src/battle/core/pieces';
import { viewOf } from '../../src/battle/core/view';
import { isDuellist } from '../../src/battle/systems/duel/duel';
import { followOrder } from '../../src/orders/follow-order';
import { withPlace } from '../../src/orders/order';
import { successChance } from '../../src/rules/rolls/check';
import { meanDamage } from '../../src/rules/rolls/damage';
import { SeededDice, seedDice } from '../../src/rules/rolls/dice';
import { MEAN_DAMAGE } from '../../src/text/cards/odds-card';
import { damageFormula } from '../../src/text/formulas';
import { describeAttempt } from '../../src/text/log/roll-reasons';
import { modifierName } from '../../src/text/modifiers';
import { buttonsFor } from '../../src/ui/battle/buttons/buttons-for';
import { promptOn } from '../../src/util/prompts';
import { percent, signed } from '../../src/util/words';
import {
  anyPreview,
  anySelection,
  carriedThrough,
  mixedBattles,
  whereIs,
  withoutSecrets,
} from '../support/mixed-battles';

/** Dice with which nearly every attack misses, and with which most hit. */
const LUCKS = [3, 17];

/** All that a click does in this turn. What a man does after his action, or after a roll, is no part of the preview. */
function outcomeOf(start, { commands, order, pieces, places }, luck) {
  const outcome = { events: [], refused: undefined };
  let state = start;
  const carryOut = (command) => {
    const { state: after, events: emitted = [], refused } = carriedThrough(state, command, luck, null);
    const events = eventsFor('all', emitted);
    // One who came out to a duel is led home after it.
    const end = events.findIndex(({ type }) => type === 'duel-over');
    outcome.events.push(...events.slice(0, end < 0 ? undefined : end + 1));
    outcome.refused ??= refused;
    state = after ?? state;
    return !refused && !state.result && end < 0;
  };
  commands?.every(carryOut);
  const orders = new Map(pieces?.map(({ id }) => [id, withPlace(order, places?.get(id))]));
  for (const id of orders.keys()) {
    for (let going = !state.result; going; ) {
      const piece = pieceById(state, id);
      const command = piece && followOrder(viewOf(state, start.active), piece, orders.get(id), orders);
      const since = outcome.events.length;
      going = command?.type && carryOut(command) && !(order.action && command.action === order.action);
      const isHisRoll = ({ type, by, who }) => ['attack', 'check'].includes(type) && (by ?? who).id === id;
      going &&= command.type === 'move' || !outcome.events.slice(since).some(isHisRoll);
    }
  }
  return outcome;
}

const squares = (spots) => spots.map(({ x, y, z }) => `${x},${y},${z}`).join(' ');
const countIn = (warning, what) => Number(warning.match(new RegExp(`(\\d+) ${what}`))?.[1] ?? 0);

const listed = (rows) => rows.map(({ name, value }) => `${name} ${value}`).join();

/** Each gives what the preview says and what happened, or nothing if it does not apply. */
const CHECKS = {
  legality: ({ refused }) => [undefined, refused],
  path({ marks, walked, alone }) {
    const shown = marks?.paths?.find(({ later }) => !later);
    return alone && (shown || walked.length > 0) && [squares(shown?.spots.slice(1) ?? []), squares(walked)];
  },
  provocations({ card: { warning = '' }, mode, blows, alone, events }) {
    // Those who follow in a company meet the enemy as the first have left him.
    if (!alone && events.some(({ type }) => type === 'harmed')) return null;
    // These are warned of as chances.
    if (mode === 'weave' || /May draw|patrol/.test(warning)) return null;
    const strikers = (kind) => new Set(blows.filter(({ occasion }) => occasion === kind).map(({ by }) => by.id)).size;
    const said = [countIn(warning, 'free blow'), countIn(warning, 'attacks? from')];
    return [said.join(), [strikers('opportunity'), strikers('readied')].join()];
  },
  'leaving the ring'({ card: { warning = '' }, events }) {
    const strayed = events.some(({ type, result }) => type === 'duel-over' && result.reason === 'forfeit');
    return events.at(-2)?.type === 'moved' && strayed && [true, warning.includes('leave the ring')];
  },
  'chance to hit': ({ figure, attack }) => attack && figure('to hit') && [figure('to hit'), percent(attack.chance)],
  'chance to succeed': ({ figure, check }) =>
    check &&
    figure('to succeed', 'to burst it') && [figure('to succeed', 'to burst it'), percent(successChance(check))],
  modifiers({ card: { rows = [] }, attack, check, figure }) {
    const rolled = figure('to hit') ? attack?.result.roll.check : figure('to succeed', 'to burst it') && check;
    const end = rows.findIndex(({ total }) => total);
    if (!rolled || end < 0) return null;
    // A caster's concentration is a roll of its own.
    const shown = rows.slice(0, end).filter(({ name, value }) => !value.includes('%') && name !== 'Concentration');
    return [
      listed(shown),
      listed(rolled.modifiers.map((part) => ({ name: modifierName(part), value: signed(part.value) }))),
    ];
  },
  'armour class'({ card: { breakdowns: sums = [] }, attack, figure }) {
    const parts = figure('to hit') && sums.find(({ lead }) => lead === 'Against')?.parts;
    return attack && parts && [listed(parts), listed(attack.result.roll.check.against)];
  },
  'damage dice'({ card: { rows = [], figures }, roll }) {
    const row = rows.find(({ name }) => name.startsWith('Damage'));
    return figures && row && roll && [row.value.split(', ')[0], damageFormula(roll.damage, roll.times)];
  },
  'mean damage'({ figure, roll, harms, attack }) {
    if (!roll || !attack || attack.engine || harms.length !== 1 || !figure(MEAN_DAMAGE)) return null;
    return [figure(MEAN_DAMAGE), meanDamage(roll.damage, harms[0].soak, roll.times).toFixed(1)];
  },
  'no damage when staged'({ card: { figures, rows, breakdowns: sums }, harms }) {
    const quoted = JSON.stringify([figures, rows, sums]).match(/damage|fell|takes/i)?.[0];
    return harms[0]?.blunted === 'staged' && [undefined, quoted];
  },
};

/** The events of a side's first attack or blast, as far as the next. */
function firstBlowIn(events, side) {
  const first = events.findIndex(({ type, by }) =>
    type === 'attack' ? by.side === side : type === 'blast' || type === 'cast',
  );
  const attacks = events.filter(({ type }, place) => type === 'attack' && place >= first);
  return first < 0 ? [] : events.slice(first, attacks[1] ? events.indexOf(attacks[1]) : undefined);
}

/** What the checks read of a preview and its outcome. */
function trialOf({ card, marks, intent }, mode, side, { events, refused }) {
  const alone = (intent.pieces?.length ?? 1) === 1 && !intent.commands?.[0].with;
  // The odds of a company are those of its best man, and those of a cone are listed man by man.
  const blow = alone && !events.some(({ missile }) => missile === 'pellets') ? firstBlowIn(events, side) : [];
  const attack = blow.find(({ type }) => type === 'attack');
  const checks = events.filter(
    ({ type, who, by }) => ['check', 'break-check'].includes(type) && (who ?? by).side === side,
  );
  // The card is for the intent itself, and not for the horsemanship that lets him do it.
  const check = checks.find(({ to }) => !to || !/his horse/.test(describeAttempt(to)));
  // Where an action takes him depends on its roll.
  const approach = intent.order?.action && check ? events.slice(0, events.indexOf(check)) : events;
  return {
    card,
    marks,
    mode,
    refused,
    alone,
    events,
    attack,
    walked: approach.flatMap(({ type, piece, path }) => (type === 'moved' && piece.side === side ? path : [])),
    blows: events.filter(({ type, by }) => type === 'attack' && by.side !== side),
    check: alone && check?.roll.check,
    roll: (attack?.result.outcome ?? 'hit') === 'hit' && blow.find(({ type }) => type === 'damage')?.roll,
    harms: blow.filter(({ type }) => type === 'harmed'),
    figure: (...labels) => card.figures?.find(({ label }) => labels.includes(label))?.value,
  };
}

/** The positions at which a side gives orders. A preview answers only for the enemies who are in sight. */
function* positions(isWanted) {
  for (const step of mixedBattles().flat()) {
    const { asking, muster, night, active } = step.before;
    if (asking || muster || night || !isWanted(step.before)) continue;
    const state = withoutSecrets(step.before, active);
    const view = viewOf(state, active);
    if (view.pieces.length === state.pieces.length) yield { where: whereIs(step), state, view };
  }
}

const modesOf = (view, selected) =>
  buttonsFor(view, selected)
    .flatMap((button) => button.choices ?? button)
    .flatMap(({ refusal, mode }) => (!refusal && mode) || []);

/** Previews from all through the battles. A button that has been tried often is tried less, so the rare ones get their turn. */
function* somePreviews() {
  const dice = new SeededDice(seedDice(1));
  const tried = {};
  for (const { view, ...position } of positions(() => dice.roll(2) === 1)) {
    const selected = anySelection(view, dice);
    for (const mode of selected.length > 0 ? ['auto', ...modesOf(view, selected)] : []) {
      if (dice.roll(mode === 'auto' ? 3 : 1 + (tried[mode] ?? 0)) > 2) continue;
      const preview = anyPreview(view, selected, mode, dice);
      tried[mode] = (tried[mode] ?? 0) + Number(!!preview.intent && dice.roll(3) === 1);
      yield { ...position, mode, preview };
    }
  }
}

/** Moves of a man in a challenge's ring, which chance alone seldom picks. */
function* movesInARing() {
  const dice = new SeededDice(seedDice(2));
  for (const { view, ...position } of positions(({ duel }) => duel?.ring)) {
    const duellist = view.pieces.find((piece) => piece.side === view.side && isDuellist(view, piece));
    if (duellist) yield { ...position, mode: 'auto', preview: anyPreview(view, [duellist], 'auto', dice) };
  }
}

/** Tries every piece's buttons, and those of all the riders together, for the modes that chance has passed over. */
function* missedModes(missed) {
  const dice = new SeededDice(seedDice(3));
  for (const { view, ...position } of positions(() => missed().length > 0 && dice.roll(4) === 1)) {
    const own = view.pieces.filter((piece) => piece.side === view.side && !isLooseHorse(piece));
    for (const selected of [own.filter(({ mount }) => mount), ...own.map((piece) => [piece])]) {
      for (const mode of modesOf(view, selected).filter((one) => missed().includes(one)))
        yield { ...position, mode, preview: anyPreview(view, selected, mode, dice) };
    }
  }
}

function* allPreviews(missed) {
  yield* somePreviews();
  yield* movesInARing();
  yield* missedModes(missed);
}

const MODES =
  `auto attack full-attack both-barrels charge massed massed-charge gallop run withdraw weave step storm join move bombard aim batter
  raise shore douse trip bull-rush drag overrun point-blank dirty-trick kick leap mount feint challenge hidden-pistol fireball`.split(
    /\s+/,
  );

test('what a preview says is what happens', { tags: 'long' }, () => {
  const [faults, reached] = [[], new Set()];
  const missed = () => [...Object.keys(CHECKS), ...MODES].filter((name) => !reached.has(name));
  for (const { where, state, mode, preview } of allPreviews(missed)) {
    if (!preview.intent) continue;
    for (const luck of LUCKS) {
      const outcome = outcomeOf(state, preview.intent, luck);
      // A wound, a fall or a sighting on the way can change the rest.
      const isUpset = ({ type, who }) =>
        ['harmed', 'halted', 'prone', 'unhorsed'].includes(type) && who.side === state.active;
      const isStopped = ({ to, roll }) =>
        preview.intent.commands && to && describeAttempt(to).startsWith('overrun') && !roll.success;
      if (outcome.events.some((event) => isUpset(event) || isStopped(event))) continue;
      const trial = trialOf(preview, mode, state.active, outcome);
      for (const [name, check] of Object.entries(CHECKS)) {
        const pair = check(trial);
        if (pair) reached.add(name).add(mode).add(preview.intent.commands?.[0].type);
        if (pair && pair[0] !== pair[1])
          faults.push(
            `${where}, ${mode}, “${promptOn('mouse', preview.prompt)}”, ${name}: said ${pair[0]}, was ${pair[1]}`,
          );
      }
    }
  }
  expect(faults).toEqual([]);
  expect(missed()).toEqual([]);
});
