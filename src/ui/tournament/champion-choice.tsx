import type { JSX } from 'preact';
import { SOLDIERS, type SoldierType } from '../../rules/soldiers';
import { capitalised } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { Choice } from '../choice';
import { Icon } from '../icon';

interface Props {
  label: string;
  of: readonly SoldierType[];
  chosen: SoldierType;
  onChoose: (type: SoldierType) => void;
}

export function ChampionChoice(props: Props): JSX.Element {
  return (
    <Choice kind="champions" {...props}>
      {(type) => (
        <>
          <Icon path={iconOf(type)} />
          {capitalised(SOLDIERS[type].name)}
        </>
      )}
    </Choice>
  );
}
