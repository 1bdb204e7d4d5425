// The public entry of render/: the board view, icons and thumbnails.

export type { AnimationListener } from './animations/animator';
export { ICON_SIZE } from './art/icon-size';
export { markSign } from './art/mark-signs';
export { hash2D } from './art/noise';
export { pieceIcon } from './art/piece-icons';
export { BoardView, type BoardViewListener } from './board-view';
export { Camera, type Pixel, rectsOverlap, type ScreenRect } from './camera/camera';
export type { FramingSubject } from './camera/framing';
export { drawnHeight, standingPoint } from './display/piece-sprite';
export type { LineListener } from './input/board-pointer';
export { MinimapPainter } from './map/minimap';
export { openPhaserHost } from './open-phaser';
export { THREAT_STYLES } from './overlay/danger';
export { remountScene, sceneGeneration } from './remount';
