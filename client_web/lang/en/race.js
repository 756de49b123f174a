// The words of a race and its boards, in English.

export default {
	"race.beat": "Score to beat",
	"race.finished": "Finished with {score}",
	"fight.goal": "Win by knockout",
	"move.paused": "Reconnecting… You can move again in a moment.",
	"move.kept": "Reconnecting… Your move is kept.",
	"move.lost": "Your last move did not reach the server in time.",
	"solo.left": "Moves left",
	"solo.made": "Moves made",
	"solo.stars": "Stars: {count} of 3. Most moves for two: {two}, for three: {three}.",
	"solo.ended": "Game over",
};
