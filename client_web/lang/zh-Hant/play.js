// The words of choosing a game and an opponent, in Traditional Chinese.

/** @type {Words} */
export default {};
