/** When something was saved, as the lists of saves and levels give it. */
export const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
