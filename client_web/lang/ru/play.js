// The words of choosing a game and an opponent, in Russian.

/** @type {Words} */
export default {};
