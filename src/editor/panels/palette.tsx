import select from 'game-icon:arrow-cursor';
import walls from 'game-icon:brick-wall';
import erase from 'game-icon:broom';
import ground from 'game-icon:forest';
import pieces from 'game-icon:meeple';
import brush from 'game-icon:paint-brush';
import zones from 'game-icon:two-coins';
import build from 'game-icon:white-tower';
import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TERRAINS } from '../../grid/board';
import { LIMITS } from '../../level/level';
import { normalised } from '../../level/spelling';
import { SIDES } from '../../rules/sides';
import { GREAT_SIZES, SIZES } from '../../rules/sizes';
import { cubeHp, MATERIALS, WALL_MATERIALS, WALLS } from '../../rules/structures';
import { capitalised, worded } from '../../rules/words';
import { iconOf } from '../../scene/icons';
import { bound, Choice, Toggle } from '../../ui/choice';
import { Fold, unfold } from '../../ui/fold';
import { Icon } from '../../ui/icon';
import { type Kit, STAMPS, TRAYS, type Tray } from '../kit';
import { SHAPES } from '../plan/shapes';
import { typesIn } from '../types';
import type { Workbench } from '../workbench';

const ICONS: Record<Tray, string> = { select, ground, walls, build, pieces, zones, erase };
const GROUNDS = [...TERRAINS.filter((terrain) => terrain !== 'stairs'), 'raise', 'lower'] as const;
const WIDTHS = [1, 2, 3, 5];

function Row<Value extends string | number>({
  label,
  of,
  signal,
}: {
  label: string;
  of: readonly Value[];
  signal: Signal<Value>;
}): JSX.Element {
  return (
    <Choice label={label} kind="options" of={of} {...bound(signal)}>
      {(value) => worded(String(value))}
    </Choice>
  );
}

function Strokes({ kit, tray }: { kit: Kit; tray: keyof Kit['shapes'] }): JSX.Element {
  return (
    <>
      <Row label="Draw by" of={SHAPES} signal={kit.shapes[tray]} />
      {!['block', 'fill'].includes(kit.shapes[tray].value) && (
        <Row label="Thickness" of={WIDTHS} signal={kit.widths[tray]} />
      )}
    </>
  );
}

function WallOptions({ kit }: { kit: Kit }): JSX.Element {
  const { wall, height, slits, treated } = kit;
  return (
    <>
      <Row label="Material" of={WALL_MATERIALS} signal={wall} />
      <small>
        Hardness {WALLS[wall.value].hardness}, and {cubeHp({ material: wall.value })} hp a cube.
      </small>
      <label class="slider">
        Height: {height.value * 5} ft
        <input
          type="range"
          aria-label="Height in cubes"
          min={1}
          max={LIMITS.cubes}
          value={height.value}
          onInput={({ currentTarget }) => Object.assign(height, { value: currentTarget.valueAsNumber })}
        />
      </label>
      <Toggle on={slits}>Arrow slits</Toggle>
      <Toggle on={treated}>Magically treated</Toggle>
    </>
  );
}

function StampOptions({ kit }: { kit: Kit }): JSX.Element {
  const kind = kit.stamp.value === 'gatehouse' ? 'gate' : kit.stamp.value;
  return (
    <>
      <Row label="Put up" of={STAMPS} signal={kit.stamp} />
      {(kind === 'tower' || kind === 'gate' || kind === 'building') && (
        <Choice label="Squares across" kind="options" of={GREAT_SIZES} {...bound(kit.sizes[kind])}>
          {(size) => SIZES[size].squares}
        </Choice>
      )}
      {(kind === 'gate' || kind === 'building') && <Row label="Material" of={MATERIALS} signal={kit.materials[kind]} />}
      {kind === 'tower' && (
        <small>
          On a wall, it is of that wall and one cube higher. Elsewhere it is of the wall that you last chose.
        </small>
      )}
    </>
  );
}

function Sides({ kit }: { kit: Kit }): JSX.Element {
  return (
    <Choice label="Side" kind="options" of={SIDES} kindOf={String} {...bound(kit.side)}>
      {(side) => <span class="whose">{capitalised(side)}</span>}
    </Choice>
  );
}

/** Leads to the box in the level's form where a type is added. */
function nameNewType(bench: Workbench): void {
  bench.pane.value = 'level';
  unfold('Details');
  requestAnimationFrame(() => document.querySelector<HTMLElement>('[aria-label="Types: a new name"]')?.focus());
}

function Types({ bench }: { bench: Workbench }): JSX.Element {
  const sought = useSignal('');
  const words = normalised(sought.value).split('-');
  const types = typesIn(bench.layout.value).filter(({ name, type, group }) =>
    words.every((word) => normalised(`${name} ${type} ${group}`).includes(word)),
  );
  return (
    <>
      <div class="entry">
        <input
          type="search"
          aria-label="Find a piece"
          placeholder="Find a piece"
          onInput={({ currentTarget }) => Object.assign(sought, { value: currentTarget.value })}
        />
      </div>
      <div class="types">
        {types.length === 0 && <small>No piece has that name.</small>}
        {[...new Set(types.map(({ group }) => group))].map((group) => {
          const listed = new Map(types.filter((each) => each.group === group).map((each) => [each.type, each]));
          return (
            <Choice key={group} label={group} kind="options" of={[...listed.keys()]} {...bound(bench.kit.type)}>
              {(type) => (
                <>
                  <Icon path={iconOf(listed.get(type)?.base ?? 'footman')} />
                  {capitalised(listed.get(type)?.name ?? type)}
                </>
              )}
            </Choice>
          );
        })}
      </div>
      <button type="button" class="slim" onClick={() => nameNewType(bench)}>
        Make a type of your own…
      </button>
    </>
  );
}

function Selecting({ bench }: { bench: Workbench }): JSX.Element {
  const some = bench.hasSelection.value;
  const button = (name: string, keys: string, onClick: () => void, enabled: boolean = true): JSX.Element => (
    <button type="button" disabled={!enabled} onClick={onClick}>
      {name} <kbd>{keys}</kbd>
    </button>
  );
  return (
    <>
      <small>Click a thing, Shift + click for more, or drag out a box. Drag what is selected to move it.</small>
      <Toggle on={bench.kit.withGround}>A box takes the ground and walls too</Toggle>
      {bench.kit.withGround.value && (
        <small>A box round pieces, with nothing built in it, takes only the pieces.</small>
      )}
      <div class="deeds">
        {button('Select all', 'Ctrl+A', () => bench.selectAll())}
        {button('Copy', 'Ctrl+C', () => bench.copy(), some)}
        {button('Paste', 'Ctrl+V', () => bench.beginPaste(), bench.canPaste.value)}
        {button('Delete', 'Del', () => bench.remove(), some)}
        {button(`Mirror ${some ? 'it' : 'the map'} east to west`, '', () => bench.mirror('x'))}
        {button(`Mirror ${some ? 'it' : 'the map'} north to south`, '', () => bench.mirror('y'))}
        {button('Resize the map…', '', () => Object.assign(bench.sheet, { value: 'resize' }))}
      </div>
    </>
  );
}

function Options({ bench }: { bench: Workbench }): JSX.Element {
  const { kit } = bench;
  switch (kit.tray.value) {
    case 'select':
      return <Selecting bench={bench} />;
    case 'ground':
      return (
        <>
          <Row label="Paint" of={GROUNDS} signal={kit.terrain} />
          <Strokes kit={kit} tray="ground" />
          <small>Each stroke of Raise or Lower moves the ground one cube. Men can climb a step of one.</small>
        </>
      );
    case 'walls':
      return (
        <>
          <Strokes kit={kit} tray="walls" />
          <WallOptions kit={kit} />
        </>
      );
    case 'build':
      return <StampOptions kit={kit} />;
    case 'pieces':
      return (
        <>
          <Sides kit={kit} />
          <Types bench={bench} />
        </>
      );
    case 'zones':
      return (
        <>
          <Sides kit={kit} />
          <small>
            A side with a zone buys its army before the battle, and places it there. Its gold and hours are under Level.
          </small>
        </>
      );
    case 'erase':
      return (
        <>
          <Strokes kit={kit} tray="erase" />
          <small>A stroke takes off the top layer: pieces, then gates and buildings, then walls and terrain.</small>
        </>
      );
  }
}

export function Palette({ bench }: { bench: Workbench }): JSX.Element {
  return (
    <>
      <Fold name="Tools" icon={brush} open />
      <nav class="panel palette" aria-label="Tools">
        <div class="trays">
          {TRAYS.map((tray, place) => (
            <button
              key={tray}
              type="button"
              class="tile"
              aria-label={capitalised(tray)}
              aria-pressed={bench.kit.tray.value === tray}
              onClick={() => bench.takeUp(tray)}
            >
              <kbd>{place + 1}</kbd>
              <Icon path={ICONS[tray]} />
              {capitalised(tray)}
            </button>
          ))}
        </div>
        <div class="settings" key={bench.kit.tray.value}>
          <Options bench={bench} />
        </div>
      </nav>
    </>
  );
}
