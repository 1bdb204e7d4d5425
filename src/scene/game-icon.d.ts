/** The SVG path of one game-icons.net icon, on a 512-unit square. */
declare module 'game-icon:*' {
  const path: string;
  export default path;
}
