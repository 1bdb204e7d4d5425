import type { View } from '../../../battle/core/state';
import { type Gunman, gunOf, gunRanges, shotsLeft } from '../../../battle/systems/firearms/gun';
import { loadingMethods } from '../../../battle/systems/firearms/loading';
import type { GunfireOdds } from '../../../preview/systems/firearms';
import { SCATTER_ON_MISS } from '../../../rules/engines/classic-rules';

import { dosesOf, handlingModifiers, misfireParts } from '../../../rules/firearms/handling';
import { soldierRow } from '../../../rules/kinds';
import { sumModifiers } from '../../../rules/rolls/check';
import { diceName } from '../../../rules/rolls/dice';
import { distanceText, squaresText } from '../../../util/distance';
import { sum } from '../../../util/math';
import { counted, percent } from '../../../util/words';
import { LOAD_TIME_WORDS } from '../../names';
import { type CardPart, type CardRow, meanFigure, shortenRows } from '../card';
import { roughCount } from '../leads';
import { caughtName, dieRange, modifierRow } from '../odds-card';
import { scatterText } from '../shot-card';

/** The state of a man's gun, for his card. */
export function gunPart(view: View, man: Gunman): CardPart {
  const [row, gun, { touch, most }] = [soldierRow(man), gunOf(man), gunRanges(man)];
  const { charges, broken, pellets, shot, powder, keg } = man.gun;
  const held = charges === 0 ? 'empty' : `${counted(charges, 'shot')}${pellets ? ' of pellets' : ''}`;
  const stock = [`${shot} shot`, dosesOf(row, gun) > 0 && `${powder} powder`, keg > 0 && `keg of ${keg}`];
  const loading = LOAD_TIME_WORDS[loadingMethods(man)[0].time];
  return {
    facts: [
      { name: 'In the gun', value: held, topic: 'gun-loading' },
      { name: 'Loading takes', value: loading.plain, topic: 'gun-loading' },
      { name: 'Carries', value: stock.filter(Boolean).join(', '), topic: 'powder' },
      pellets
        ? { name: 'Cone', value: squaresText(most), topic: 'scatter-guns' }
        : { name: 'Range', value: squaresText(most), topic: gun.siege ? 'gun-handling' : 'gun-range' },
      !pellets && !gun.siege && { name: 'Ignores armour within', value: squaresText(touch), topic: 'gun-range' },
    ],
    notes: [broken && 'His gun is damaged: it still fires, but worse, and misfires more often.'],
    rows: [
      ...handlingModifiers(row, gun, view.guns).map(modifierRow),
      { name: row.rapidReload && !gun.siege ? 'Rapid Reload' : 'To load', value: loading.label, topic: 'gun-loading' },
      {
        name: broken ? 'Broken: misfires on' : 'Misfires on',
        value: dieRange(sumModifiers(misfireParts(row, gun, broken, view.guns))),
        topic: 'gun-misfires',
      },
    ],
  };
}

/** What a gun needs, in a word or two, if it cannot be fired as it should. */
export function gunStatus(man: Gunman): string | null {
  if (man.gun.broken) return 'Gun damaged';
  return man.gun.charges > 0 ? null : shotsLeft(man) > 0 ? 'Reloading' : 'Out of shot';
}

/** The chance of a misfire, on a die of `most` or less, and of an explosion. */
export function misfireRows(man: Gunman, most: number, misfire: number, manyRolls: boolean = false): CardRow[] {
  const explosion = gunOf(man).burst === 0 ? 'never' : man.gun.broken ? percent(misfire) : 'only if broken';
  return [
    {
      name: `Misfire on ${dieRange(most)}${manyRolls ? ' for all' : ''}`,
      value: percent(misfire),
      topic: 'gun-misfires',
    },
    { name: 'Explosion', value: explosion, topic: 'gun-misfires' },
  ];
}

/** A gun's notes and warnings, which come before those of any shot. */
export function gunfireNotes({ man, fire, caught, explosion }: GunfireOdds): CardPart {
  const [{ aimed, barrels, cone, misfire, kicks }, gun] = [fire, gunOf(man)];
  return {
    notes: [
      aimed.gunshot?.touch
        ? 'At this range armour and shield count for nothing.'
        : !gun.siege && `Armour counts beyond ${squaresText(gunRanges(man).touch)}.`,
      aimed.classic && `A miss strays ${scatterText(SCATTER_ON_MISS)}, and bursts there.`,
      cone &&
        aimed.victim && {
          mouse: 'Press {A} and point at the ground to aim the cone anywhere.',
          touch: 'Tap Attack and tap the ground to aim the cone anywhere.',
          keyboard: 'Press {A} and move the cursor to the ground to aim the cone anywhere.',
          gamepad: 'Choose Attack and move the cursor to the ground to aim the cone anywhere.',
        },
      barrels.length > 1 && `Both barrels: these are the odds of ${aimed.attack.negation ? 'the first' : 'each'}.`,
    ],
    ruleNotes: [
      aimed.gunshot?.touch && 'It is against touch AC.',
      explosion && `An explosion deals ${diceName(explosion.damage.dice)}, Reflex DC ${explosion.payload.dc} for half.`,
    ],
    warnings: [
      explosion && `${percent(misfire)} that it explodes, and wounds all within ${distanceText(gun.burst)}.`,
      caught.some(({ own }) => own) && 'Your own men are in the cone.',
      kicks && 'With no rest, it knocks him down.',
    ],
  };
}

/** A gun's rows, which come after those of any shot. A cone that is aimed at the ground is judged by whom it catches. */
export function gunfireFigures(view: View, { man, fire, caught }: GunfireOdds): CardPart {
  const { aimed, barrels, cone, misfire } = fire;
  const [foes, parts] = [caught.filter(({ own }) => !own), aimed.gunshot?.misfire ?? []];
  const coneRows = (cone ? caught : []).map(
    (one): CardRow => ({
      name: `In the cone: ${caughtName(view, one)}`,
      value: percent(one.hit),
      topic: 'scatter-guns',
    }),
  );
  const enemies = { value: String(foes.length), label: 'enemies in it' };
  const hits = sum(foes.map(({ hit }) => hit));
  const lead = foes.length > 0 ? `Expect ${roughCount(hits, 'hit')}.` : 'It catches no enemy.';
  const figures = [enemies, meanFigure(hits, 'hits expected')];
  return {
    ...(!aimed.victim && { title: 'A cone of pellets', lead, figures }),
    facts: [
      ...shortenRows(coneRows, (count) => ({ name: 'Others in the cone', value: String(count) })),
      misfire > 0 && { name: 'To misfire', value: percent(misfire), topic: 'gun-misfires' },
    ],
    rows: misfireRows(man, aimed.attack.fumble, misfire, barrels[0].length > 1),
    breakdowns: parts.length > 1 ? [{ lead: 'Misfire', parts }] : [],
  };
}
