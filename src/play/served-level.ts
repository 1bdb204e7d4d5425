/** Where `mangonel play <level>` serves the level, beside the page. */
export const SERVED_LEVEL = 'level.json';
