import laurels from 'game-icon:laurels-trophy';
import dice from 'game-icon:rolling-dices';
import draft from 'game-icon:scroll-quill';
import gold from 'game-icon:two-coins';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Level } from '../../level/level';
import { surveyLevel } from '../../level/read-level';
import { SHIPPED_LEVELS } from '../../level/shipped';
import type { Kept } from '../../play/levels/library';
import { titleOf } from '../../play/levels/title';
import type { Side } from '../../rules/sides';
import { counted } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { aimOf } from '../aims';
import { Choice } from '../choice';
import { Confirm } from '../dialog';
import { FileButton } from '../file-button';
import { Icon } from '../icon';
import { put } from '../put';
import { WHEN } from '../when';
import { LevelPicture } from './level-picture';
import { LinkButton } from './link-button';
import type { MyLevels } from './my-levels';
import { sidesWon } from './victories';
import './level-list.css';

export type Tab = 'sieges' | 'mine';

interface Props {
  tab: Tab;
  mine: MyLevels;
  onTab: (tab: Tab) => void;
  onChoose: (text: string, kept?: Kept) => void;
  /** With nothing, a new level. */
  onEdit: (kept?: Kept) => void;
  onSkirmish: () => void;
  onFile: (file: File) => void;
  onLink: (link: string) => void;
  onBack: () => void;
}

const MOST_ICONS = 7;

/** What a siege is fought with: an icon for each kind of engine that the attacker has, and gold if he musters. */
function Arms({ level }: { level: Level }): JSX.Element {
  const engines = level.placements.filter(({ side, kind }) => side === 'attacker' && kind === 'engine');
  const icons = [...(level.muster?.attacker ? [gold] : []), ...new Set(engines.map(({ type }) => iconOf(type)))];
  return (
    <span class="arms">
      {icons.slice(0, MOST_ICONS).map((icon) => (
        <Icon key={icon} path={icon} />
      ))}
    </span>
  );
}

/** One that is not sound leads to the editor. */
function LevelCard({
  text,
  savedAt,
  won = [],
  onChoose,
  onMend,
}: {
  text: string;
  savedAt?: number;
  won?: Side[];
  onChoose: () => void;
  onMend?: () => void;
}): JSX.Element {
  const { level, source } = useMemo(() => surveyLevel(text), [text]);
  const changed = savedAt !== undefined && <small>Changed {WHEN.format(savedAt)}</small>;
  if (!level)
    return (
      <button type="button" class="panel poster" onClick={onMend}>
        <Icon path={draft} />
        <span class="caption">
          <h2>{titleOf(source)}</h2>
          <small>A draft, with {counted(source.problems().length, 'thing')} to mend</small>
          {changed}
        </span>
      </button>
    );
  return (
    <button type="button" class={`panel poster ${level.playAs}`} onClick={onChoose}>
      <LevelPicture level={level} side={level.playAs} />
      <Arms level={level} />
      {won.length > 0 && (
        <span class="victory">
          <Icon path={laurels} /> Won {won.length > 1 ? 'on both sides' : `as ${won[0]}`}
        </span>
      )}
      <span class="caption">
        <h2>{level.name}</h2>
        <span class="whose">{aimOf(level.objective, level.playAs)}</span>
        <small>
          {level.rounds} rounds · {level.board.width}×{level.board.height}
        </small>
        {changed}
      </span>
    </button>
  );
}

function Mine({ mine, onChoose, onEdit }: Props): JSX.Element {
  const doomed = useSignal<Kept | null>(null);
  const [levels, fault, asked] = [mine.levels.value, mine.fault.value, doomed.value];
  const ask = (value: Kept | null) => (): void => put(doomed, value);
  return (
    <>
      {fault && <p class="panel fault">{fault} Levels can be opened and exported, but may not be kept.</p>}
      {levels.length === 0 && (
        <p class="panel">
          The levels that you make, open or are sent are kept here. Drop a level’s file anywhere to open it.
        </p>
      )}
      <ul class="mine">
        {levels.map((kept) => (
          <li key={kept.id}>
            <LevelCard
              text={kept.text}
              savedAt={kept.savedAt}
              onChoose={() => onChoose(kept.text, kept)}
              onMend={() => onEdit(kept)}
            />
            <footer>
              <button type="button" class="slim" onClick={() => onEdit(kept)}>
                Edit
              </button>
              <button type="button" class="slim" onClick={ask(kept)}>
                Delete
              </button>
            </footer>
          </li>
        ))}
      </ul>
      {asked && (
        <Confirm title="Delete this level?" onConfirm={() => mine.remove(asked.id)} onClose={ask(null)}>
          “{titleOf(surveyLevel(asked.text).source)}”, changed {WHEN.format(asked.savedAt)}, will be gone for good.
          Battles that were saved on it are kept.
        </Confirm>
      )}
    </>
  );
}

export function LevelList(props: Props): JSX.Element {
  const { tab, mine, onTab, onChoose, onEdit, onSkirmish, onFile, onLink, onBack } = props;
  return (
    <section class="page levels">
      <header>
        <h1>Choose a siege</h1>
        <Choice<Tab> label="Show" of={['sieges', 'mine']} chosen={tab} onChoose={onTab}>
          {(each) => (each === 'sieges' ? 'The sieges' : `My levels (${mine.levels.value.length})`)}
        </Choice>
      </header>
      {tab === 'mine' ? (
        <Mine {...props} />
      ) : (
        <ul>
          {[...SHIPPED_LEVELS].map(([name, text]) => (
            <li key={name}>
              <LevelCard text={text} won={sidesWon(name)} onChoose={() => onChoose(text)} />
            </li>
          ))}
        </ul>
      )}
      <footer>
        <button type="button" onClick={onBack}>
          Back
        </button>
        <button type="button" class="pictured" onClick={onSkirmish}>
          <Icon path={dice} /> Skirmish
        </button>
        <button type="button" class="pictured" onClick={() => onEdit()}>
          <Icon path={draft} /> Make a level
        </button>
        <FileButton onFile={onFile}>Open a level file…</FileButton>
        <LinkButton onLink={onLink} />
      </footer>
    </section>
  );
}
