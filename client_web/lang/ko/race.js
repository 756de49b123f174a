// The words of a race and its boards, in Korean.

/** @type {Words} */
export default {
	"race.beat": "넘어야 할 점수",
	"race.finished": "{score}점으로 완주",
	"fight.goal": "KO로 승리",
	"move.paused": "다시 연결하는 중… 곧 다시 움직일 수 있어요.",
	"move.kept": "다시 연결하는 중… 방금 둔 수는 보관돼요.",
	"move.lost": "마지막 수가 서버에 제때 도착하지 못했어요.",
	"solo.left": "남은 수",
	"solo.made": "둔 수",
	"solo.stars": "별: 3개 중 {count}개. 2개는 {two}수, 3개는 {three}수 이내.",
	"solo.ended": "게임 종료",
};
