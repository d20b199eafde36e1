export const PAR_MEANS = "Par is the shortest known win.";

/** @param {number} moves @param {number} par */
export const parWords = (moves, par) => `${moves} moves, par ${par}`;
