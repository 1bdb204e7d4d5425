import { conditionsOf } from '../../battle/combat/conditions';
import { defencesOf } from '../../battle/combat/defences';
import { deflectionBonus } from '../../battle/combat/effects';
import { shelterOf } from '../../battle/combat/shelter';
import { leaderOf } from '../../battle/combat/victim';
import { isClimbing, isSqueezing } from '../../battle/core/pieces';
import type { Soldier, View } from '../../battle/core/state';
import { isAlight } from '../../battle/hazards/fire';
import { speedOf } from '../../battle/movement/speed';
import { isGunman } from '../../battle/systems/firearms/gun';
import { terrainOf } from '../../grid/terrain-grid';
import { isShooter } from '../../orders/roster';
import type { Condition } from '../../rules/combat/conditions';
import { CONDITIONS } from '../../rules/combat/conditions';
import { COVER_GRADES, SQUEEZING } from '../../rules/combat/modifiers';
import { soldierRow } from '../../rules/kinds';
import { sumModifiers } from '../../rules/rolls/check';
import { meanDamage, NO_SOAK } from '../../rules/rolls/damage';
import type { SoldierRow } from '../../rules/soldiers/soldiers';
import { meleeWeaponOf, weaponAttackModifiers, weaponDamage } from '../../rules/soldiers/weapon-attacks';
import { BOWSHOT } from '../../rules/soldiers/weapons';
import { squaresText } from '../../util/distance';
import { capitalised, signed } from '../../util/words';
import { damageFormula } from '../formulas';
import { COVER_NAMES } from '../modifiers';
import { describeRole, nounText } from '../names';
import type { CardPart } from './card';
import { buildCard, type InfoCard, type OrAbsent, stateNote } from './card';
import { pieceFirePart } from './fire-odds';
import { victimCard } from './heading';
import { roughDamage } from './leads';
import { horsePart } from './systems/cavalry';
import { championPart } from './systems/champions';
import { gunPart } from './systems/firearms';
import { feverPart } from './systems/lull';

function protectionPart(view: View, soldier: Soldier): OrAbsent<CardPart> {
  const bonus = deflectionBonus(soldier);
  const touch = sumModifiers(defencesOf(view, leaderOf(soldier), true).armorClass);
  if (bonus <= 0) return null;
  return {
    notes: [`Magic protects him: it turns aside ${bonus} in 20 attacks, even bullets.`],
    rows: [{ name: 'Magical protection', value: `${signed(bonus)}, for touch AC ${touch}`, topic: 'armor-class' }],
  };
}

function conditionNote(condition: Condition): OrAbsent<CardPart> {
  const [name, { plain, summary }] = [capitalised(condition), CONDITIONS[condition]];
  return stateNote(true, `${name}: ${plain}.`, `${name}: ${summary}.`);
}

function stateParts(view: View, soldier: Soldier): OrAbsent<CardPart>[] {
  const [shelter, terrain] = [shelterOf(view, { kind: 'soldier', soldier }), terrainOf(view.board)];
  const { readied, feats, gait } = soldier;
  // biome-ignore format: a table
  return [
    shelter && stateNote(true, `Cover from the ${COVER_NAMES[shelter.source]} makes him harder to hit.`, `Cover: +${COVER_GRADES[shelter.grade].armorClass} AC.`),
    stateNote(isClimbing(terrain, soldier), 'On a ladder, and easier to hit.', 'Climbing: no shield, and no Dexterity to AC.'),
    feverPart(soldier),
    stateNote(soldier.prone, 'On the ground: easier to strike, and harder to shoot.', 'Prone.'),
    ...conditionsOf(soldier).map(conditionNote),
    stateNote(soldier.flatFooted, 'Caught unready, and easier to hit.', 'Flat-footed: no Dexterity to AC.'),
    stateNote(soldier.distracted, 'Distracted: the next blow at him is likelier to hit.', 'Aid another: +2 on the next blow at him.'),
    stateNote(isSqueezing(terrain, soldier), 'Squeezing through: he hits less often, and is easier to hit.', `Squeezing: ${signed(SQUEEZING)} on attacks and AC.`),
    stateNote(soldierRow(soldier).deflects, 'Knocks aside one arrow or bullet a round.'),
    stateNote(readied && feats?.patrols, 'On patrol: he rides at the first enemy to move near him.'),
    stateNote(readied && !feats?.patrols, 'On guard: he attacks the first enemy to move where he can.', 'He has readied an attack.'),
    stateNote(feats?.stepped === 'cut', `Has stepped out of turn: no safe step, and ${squaresText(1)} less movement.`),
    stateNote(gait === 'charge', 'Has charged, and is easier to hit.', 'After a charge: −2 AC.'),
    stateNote(gait === 'run', 'Has run, and is easier to hit.', 'After a run: no Dexterity to AC.'),
  ];
}

function weaponsPart(row: SoldierRow): CardPart {
  const weapons = [...new Set([row.weapon, meleeWeaponOf(row)])].map((weapon) => ({
    name: capitalised(nounText(weapon.noun)),
    bonus: sumModifiers(weaponAttackModifiers(row, weapon)),
    damage: weaponDamage(row, weapon),
  }));
  return {
    facts: weapons.map(({ name, damage }) => ({ name, value: roughDamage(meanDamage(damage, NO_SOAK)) })),
    rows: weapons.map(({ name, bonus, damage }) => ({ name, value: `${signed(bonus)}, ${damageFormula(damage)}` })),
  };
}

export function soldierCard(view: View, soldier: Soldier): InfoCard {
  const row = soldierRow(soldier);
  const fire = `${soldier.burning ? 'On fire' : 'His horse is on fire'}: it does harm each round, until it is put out.`;
  return buildCard(
    victimCard(view, { kind: 'soldier', soldier }),
    { lead: describeRole(row) },
    protectionPart(view, soldier),
    weaponsPart(row),
    !!row.engineering && { rows: [{ name: 'Engineering', value: signed(row.engineering) }] },
    isShooter(soldier) && !isGunman(soldier) && { facts: [{ name: 'Range', value: squaresText(BOWSHOT) }] },
    horsePart(view, soldier),
    isGunman(soldier) && gunPart(view, soldier),
    { facts: [{ name: 'Speed', value: squaresText(speedOf(soldier)) }] },
    championPart(view, soldier),
    ...stateParts(view, soldier),
    isAlight(soldier) && { warning: fire },
    pieceFirePart(view, soldier),
  );
}
