export type Pen = CanvasRenderingContext2D;

export function blankCanvas(width: number, height: number): { canvas: HTMLCanvasElement; pen: Pen } {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // These are painted once and then uploaded, which is quickest from main memory.
  return { canvas, pen: canvas.getContext('2d', { willReadFrequently: true }) as Pen };
}

export function trace(pen: Pen, points: readonly { x: number; y: number }[], closed: boolean = true): void {
  points.forEach(({ x, y }, place) => void (place === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  if (closed) pen.closePath();
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fillStyle = fill;
  pen.fill();
}

export function block(pen: Pen, x: number, y: number, width: number, height: number, fill: string): void {
  pen.fillStyle = fill;
  pen.fillRect(x, y, width, height);
}
