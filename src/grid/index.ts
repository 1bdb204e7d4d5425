// The public entry of grid/: squares, terrain and paths.

export {
  buildingSquares,
  type Cell,
  cellAt,
  cubesOf,
  gateOpening,
  gateSquares,
  isRazed,
  onBoard,
  wingBox,
} from './board';
export { spanOfType } from './piece-footprint';
export {
  type Box,
  boxAt,
  boxDistance,
  centreOf,
  compassPointOf,
  covers,
  distance,
  growBox,
  meanSquare,
  ORTHOGONALS,
  offsetSquare,
  type Spot,
  type Square,
  sameSquare,
  squaresWithin,
} from './square';
export { CellKind, isMasonry, squareIndex, terrainOf } from './terrain-grid';
