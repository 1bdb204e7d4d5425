import turnLeft from 'game-icon:anticlockwise-rotation';
import tilt from 'game-icon:binoculars';
import dioramaIcon from 'game-icon:castle';
import turnRight from 'game-icon:clockwise-rotation';
import whole from 'game-icon:expand';

import soundOn from 'game-icon:speaker';
import soundOff from 'game-icon:speaker-off';
import mapIcon from 'game-icon:treasure-map';
import { type ReadonlySignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { drawMinimap } from '../../../scene/minimap';
import { Icon } from '../../icon';
import { settings } from '../../settings';
import { viewKeys } from '../controls';
import type { Table } from '../table';

interface Props {
  table: Pick<Table, 'stage' | 'view'>;
  /** Changes whenever the camera does. */
  camera: ReadonlySignal<string>;
  /** The speed is set elsewhere. */
  unpaced?: boolean;
}

export function Minimap({ table, camera, unpaced }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const stage = table.stage.value;
    if (canvas.current && stage && camera.value) drawMinimap(canvas.current, table.view.value, stage.camera);
  });
  const { width, height } = table.view.peek().board;
  const look = (event: PointerEvent): void => {
    const { clientWidth, clientHeight } = event.currentTarget as HTMLElement;
    const point = { x: (event.offsetX / clientWidth) * width, y: (event.offsetY / clientHeight) * height };
    if (event.buttons === 1) table.stage.value?.moveCamera((view) => view.centreOn(point));
  };
  const tool = (key: string, name: string, face: JSX.Element | string): JSX.Element => (
    <button
      type="button"
      aria-label={name}
      title={`${name} (${key.toUpperCase()})`}
      onClick={() => viewKeys(table)[key]()}
    >
      {face}
    </button>
  );
  const onMap = settings.look.value === 'map';
  const [speed, muted] = [settings.speed.value, settings.sound.value === 'off'];
  return (
    <section class="panel minimap" aria-label="Minimap and camera">
      <canvas
        ref={canvas}
        style={{ width: `${Math.min(9.6, (6.2 * width) / height)}rem`, aspectRatio: width / height }}
        onPointerDown={look}
        onPointerMove={look}
      />
      <div class="tools">
        {tool('[', 'Turn left', <Icon path={turnLeft} />)}
        {tool(']', 'Turn right', <Icon path={turnRight} />)}
        {tool('/', 'Look over the walls', <Icon path={tilt} />)}
        {tool('-', 'Zoom out', '−')}
        {tool('+', 'Zoom in', '+')}
        {tool('home', 'See it all', <Icon path={whole} />)}
        {table.stage.value?.hasDiorama &&
          tool('v', onMap ? 'Show the diorama' : 'Show the map', <Icon path={onMap ? dioramaIcon : mapIcon} />)}
        {!unpaced && tool('p', 'Animation speed', speed === 'skip' ? 'skip' : `${speed}×`)}
        {tool('o', muted ? 'Unmute' : 'Mute', <Icon path={muted ? soundOff : soundOn} />)}
      </div>
    </section>
  );
}
