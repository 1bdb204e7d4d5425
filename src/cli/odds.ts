import { isRefusal } from '../battle/command';
import { oddsFor } from '../forge/odds';
import { checkSum, damageSum } from '../play/sums';
import { dieToHit } from '../rules/attack';
import { percent, signed } from '../rules/words';
import { Failure } from './failure';
import { type OutputOptions, print } from './output';

export interface OddsOptions extends OutputOptions {
  range?: number;
  bonus?: number;
  misses: number;
  sight: boolean;
  direct?: boolean;
}

export function odds(engine: string, target: string, options: OddsOptions): void {
  const { range: feet, bonus, misses, sight: inSight, direct } = options;
  const answer = oddsFor({ engine, target, feet, bonus, misses, inSight, direct });
  if (isRefusal(answer)) throw new Failure(answer.refused);
  const { attack, toughness, hit, meanDamage, hitsToBreach } = answer;
  const { check, damage } = attack;
  const tidy = (value: number): number => Number(value.toPrecision(12));
  print(options, { hit, meanDamage: tidy(meanDamage), hitsToBreach: hitsToBreach && tidy(hitsToBreach) }, [
    `To hit          ${percent(hit)} (${checkSum(check)}: ${dieToHit(attack)} or more)`,
    ...check.modifiers.map(({ name, value }) => `                ${signed(value).padStart(3)} ${name}`),
    `Mean damage     ${meanDamage.toFixed(3)} (${damageSum(damage)} less hardness ${toughness.hardness})`,
    `Hits to breach  ${hitsToBreach?.toFixed(3) ?? 'never'} (${toughness.maxHp} hp, gives way at ${toughness.givesAt})`,
  ]);
}
