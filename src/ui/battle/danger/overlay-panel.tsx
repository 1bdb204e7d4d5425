import sightIcon from 'game-icon:eye-target';
import threatIcon from 'game-icon:hazard-sign';
import type { JSX } from 'preact';
import { rowOf } from '../../../battle';
import type { OverlayChoice, ThreatShading } from '../../../preview';
import { THREAT_STYLES } from '../../../render';
import { Icon } from '../../components/icon';
import { KeyLabel } from '../../input/key-label';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import type { BattleProps } from '../battle-input';
import './overlay-panel.css';

// biome-ignore format: a table
const BUTTONS: Record<keyof OverlayChoice, { name: string; icon: string; help: string }> = {
  threat: { name: 'Threat', icon: threatIcon, help: 'Shade each square by the damage that the enemies in sight could do there next turn.' },
  sight: { name: 'Sight', icon: sightIcon, help: 'Show what the selected piece would see and could shoot from the square that you point at.' },
};

/** The colours are the board's own, laid over a patch of ground. */
function swatchStyle(level: number): Record<string, string> {
  const { tint, hatch, edge } = THREAT_STYLES[level];
  const lines = (slant: number): string =>
    `repeating-linear-gradient(${slant}deg, ${hatch?.colour} 0 1.5px, #0000 0 6px)`;
  const layers = [hatch && lines(-45), hatch?.crossed && lines(45), `linear-gradient(${tint}, ${tint})`];
  return {
    backgroundImage: layers.filter(Boolean).join(),
    border: `1.5px ${edge?.dashes ? 'dashed' : 'solid'} ${edge?.colour}`,
  };
}

function ThreatLegend({ threat: { target, thresholds, isRough } }: { threat: ThreatShading }): JSX.Element {
  const names = [`under ${thresholds[0]}`, ...thresholds.map((least) => `${least}+`)];
  return (
    <div class="threat-legend">
      <p>
        {isRough ? 'Rough' : 'Likely'} damage to your {rowOf(target).name}, if all attack
      </p>
      <ul>
        {names.map(
          (name, level) =>
            // A badly wounded man's thresholds run together.
            thresholds[level - 1] !== thresholds[level] && (
              <li key={level}>
                <i style={swatchStyle(level)} />
                {level === thresholds.length ? 'deadly' : name}
              </li>
            ),
        )}
      </ul>
    </div>
  );
}

export function OverlayPanel({ battle, input: { overlays, selection } }: BattleProps): JSX.Element | null {
  const [shown, threat] = [overlays.shown.value, overlays.threat.value];
  if (battle.view.value.result) return null;
  return (
    <section class="panel overlay-panel" aria-label="Overlays">
      {threat && <ThreatLegend threat={threat} />}
      {shown.sight && selection.pieces.value.length === 0 && <p>Select a piece, to see from any square as it would.</p>}
      {(Object.keys(BUTTONS) as (keyof OverlayChoice)[]).map((id) => (
        <button
          key={id}
          type="button"
          class="slim"
          data-button={id}
          title={BUTTONS[id].help}
          aria-label={BUTTONS[id].name}
          aria-pressed={shown[id]}
          aria-keyshortcuts={ariaKeyOf(id)}
          onClick={() => overlays.toggle(id)}
        >
          <Icon path={BUTTONS[id].icon} />
          {BUTTONS[id].name} <KeyLabel of={id} />
        </button>
      ))}
    </section>
  );
}
