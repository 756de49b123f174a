// The words of choosing a game and an opponent, in Simplified Chinese.

/** @type {Words} */
export default {};
