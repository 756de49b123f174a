// The words of choosing a game and an opponent, in English.

export default {};
