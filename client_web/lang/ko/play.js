// The words of choosing a game and an opponent, in Korean.

/** @type {Words} */
export default {};
