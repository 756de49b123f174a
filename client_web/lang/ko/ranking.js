// The words of a party's standings and podium, in Korean.

/** @type {Words} */
export default {
	"ranking.title": "순위",
	"ranking.podium": "시상대",
	"ranking.points": "{points}점",
	"ranking.more": "외 {count}명",
	"ranking.streak": "{count}연승",
	"ranking.absent": "자리 비움",
	"ranking.resting": "쉬는 중",
	"ranking.rounds": "파티",
	"ranking.arena": "아레나",
	"ranking.length.rounds": "{count}라운드",
	"ranking.length.arena": "{count}분",
	"ranking.players": "참가자 {count}명",
	"ranking.round": "{round}/{rounds} 라운드",
	"ranking.final": "결승",
};
