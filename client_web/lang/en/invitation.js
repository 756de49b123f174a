// The words of an invitation, in English.

export default {
	"invite.from": "{name} invites you to a race",
	"invite.fight": "{name} challenges you to a duel",
	"invite.open": "A seat is waiting for you",
	"invite.challenge": "{name} set a challenge",
	"invite.beat": "Score to beat, on the same gems",
	"invite.dead": "This link no longer works",
	"invite.no_match": "The match behind this link was not found.",
	"invite.early": "No score to beat yet",
	"invite.unfinished": "That match has not ended, so it has no ghost yet.",
	"invite.code": "Enter a code",
};
