// The public entry of orders/: standing orders and their alerts.

export { actionCommand } from './commands';
export { followOrder } from './follow-order';
export { idleCrews } from './idle-crews';
export { MAX_WAYPOINTS } from './movement/waypoints';
export type { OrderNews, OrderNotice, Orders } from './order';
export type { DiceReply, DiceRequest } from './order-runner';
export { isShooter } from './roster';
export { isHeldUp, isUrgentStall, type Stalls, stallsOf } from './stalls';
export { rowersFor } from './tactics/rowers';
